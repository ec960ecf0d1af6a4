/** Where credentials stand: keys lead further down, and `true` marks a secret. Arrays on the way are passed through. */
export type Secrets = true | { readonly [key: string]: Secrets };

const sandbox: Secrets = { network_policy: { domain_secrets: { value: true } } };

/** Tools that the provider runs, such as MCP servers and sandboxes. */
export const TOOLS: Secrets = { authorization: true, headers: true, container: sandbox, environment: sandbox };

/** Gateways take a provider's key in the body, and pass one API's tools on to another. */
export const ANY_API = {
  tools: TOOLS,
  mcp_servers: { authorization_token: true, headers: true },
  api_key: true,
  extra_headers: true,
} satisfies Secrets;
