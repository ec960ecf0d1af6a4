import { corpusOrSkip } from "@reprise/mock-provider";
import { expect, test } from "vitest";
import { APIS, bodyWithoutCredentials } from "./index.ts";
import { apiOfPath } from "./prompt-cache/index.ts";

const clean = (api, body) => bodyWithoutCredentials(APIS[api].credentials, body);
const mcp = (secret) => ({ type: "mcp", server_label: "crm", authorization: secret, headers: { "x-team": secret } });

test.each([
  ["responses", "an MCP tool", (s) => ({ tools: [mcp(s)] })],
  ["responses", "a tool in an item", (s) => ({ input: [{ tools: { add: [{ definition: mcp(s) }] } }] })],
  ["responses", "a tool in an answer", (s) => ({ output: [{ type: "tool_search_output", tools: [mcp(s)] }] })],
  [
    "responses",
    "a sandbox",
    (s) => ({
      tools: [
        { environment: { network_policy: { domain_secrets: [{ domain: "a.example", name: "KEY", value: s }] } } },
        {
          container: {
            env: [
              { name: "GITHUB_TOKEN", value: s },
              { name: "LANG", value: "C" },
            ],
          },
        },
      ],
    }),
  ],
  ["responses", "a URL", (s) => ({ tools: [{ server_url: `https://${s}@mcp.example:8/mcp?k=${s}&b=${s}#t=${s}` }] })],
  ["anthropic", "an MCP server", (s) => ({ mcp_servers: [{ url: "https://a.example/sse", authorization_token: s }] })],
  ["chat", "Azure's data", (s) => ({ data_sources: [{ parameters: { authentication: { type: "key", key: s } } }] })],
  [
    "chat",
    "a gateway's fields",
    (s) => ({ api_key: s, aws_secret_access_key: s, user_config: { list: [{ params: { model: "m", apiKey: s } }] } }),
  ],
  ["gemini", "a search tool", (s) => ({ tools: [{ retrieval: { externalApi: { apiAuth: { apiKeyString: s } } } }] })],
])("%s: %s loses its credentials, and nothing else", (api, _, body) => {
  expect(clean(api, body("SECRET"))).toEqual(body("[redacted]"));
});

test.each([
  ["https://me:p@ss@a.example", "https://[redacted]@a.example"],
  ["https://a.example/s/ZmFrZS1rZXktMDEyMzQ1Njc4OQ==/mcp", "https://a.example/s/[redacted]/mcp"],
  ["https://a.example/model-context-protocol/v1", "https://a.example/model-context-protocol/v1"],
  ["Bearer abc", "[redacted]"],
])("under any name, %s becomes %s", (text, expected) => {
  expect(clean("chat", { anything: [text] })).toEqual({ anything: [expected] });
});

test.each([
  ["chat", { messages: [{ role: "user", content: "https://a.example/?q=1", password: "mine" }] }],
  ["chat", { choices: [{ logprobs: { content: [{ token: "Hi" }] } }], prompt_cache_key: "k", max_tokens: 5 }],
  ["chat", { tools: [{ function: { parameters: { properties: { password: { description: "Yours" } } } } }] }],
  ["responses", { tools: [{ type: "file_search", filters: { type: "eq", key: "author", value: "Ada" } }] }],
  ["anthropic", { content: [{ type: "tool_use", input: { token: "t", tools: [{ api_key: "k" }] } }] }],
  ["gemini", { contents: [{ parts: [{ functionCall: { args: { headers: { accept: "*/*" } } } }] }] }],
])("what only looks like a credential stays the same object: %s %j", (api, body) => {
  for (const [name, value] of Object.entries(clean(api, body))) expect(value).toBe(body[name]);
});

test("real requests and answers change only in their MCP servers", (context) => {
  const changed = new Set();
  for (const { path, request, response } of corpusOrSkip(context, "exchanges")) {
    const api = apiOfPath(path.replace(/(\/count_tokens)?\?.*/, ""));
    for (const body of [request, response.startsWith("{") ? JSON.parse(response) : {}]) {
      for (const [name, value] of Object.entries(clean(api, body))) if (value !== body[name]) changed.add(name);
    }
  }
  expect([...changed]).toEqual(["tools"]);
});
