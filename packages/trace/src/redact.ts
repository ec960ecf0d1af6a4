import { isObject } from "./format.ts";

const REDACTED = "[redacted]";

/** Where credentials stand: keys lead further down, and `true` marks a secret. Arrays on the way are passed through. */
export type Secrets = true | { readonly [key: string]: Secrets };

const sandbox: Secrets = { network_policy: { domain_secrets: { value: true } } };
const tools: Secrets = { authorization: true, headers: true, container: sandbox, environment: sandbox };

/** The credential fields of a request, and of a response, which may echo the request's tools. */
export const BODY: Secrets = {
  tools,
  input: { tools },
  output: { tools },
  mcp_servers: { authorization_token: true, headers: true },
  // Azure OpenAI's own data sources.
  data_sources: { parameters: { authentication: true, embedding_dependency: { authentication: true } } },
  // Gateways take a provider's key in the body.
  api_key: true,
  extra_headers: true,
};

export function secretsBelow(secrets: Secrets, key: string): Secrets | undefined {
  return secrets === true || (Object.hasOwn(secrets, key) ? secrets[key] : undefined);
}

/** A copy of `value` in which every string at or below a secret's place is replaced. */
export function redact(value: unknown, secrets: Secrets | undefined): unknown {
  if (!secrets) return value;
  if (Array.isArray(value)) return value.map((item) => redact(item, secrets));
  if (!isObject(value)) return secrets === true && typeof value === "string" ? REDACTED : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, redact(inner, secretsBelow(secrets, key))]),
  );
}

/** A UUID below `/s/`, with the port before it and the session's route after it. Nested JSON may escape slashes. */
const SESSION_URL =
  /(:\d+\\*)?\/s\\*\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(\\*\/(?:openai|anthropic|state|task))?/g;

/** An agent that prints its environment, or an HTTP error with only the path, puts its secret into the conversation. */
export function redactSessionURLs(json: string): string {
  return json.replace(SESSION_URL, (url, port: string | undefined, secret: string, route: string | undefined) =>
    (port ?? route) ? url.replace(secret, REDACTED) : url,
  );
}
