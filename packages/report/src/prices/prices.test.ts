import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import { APIS } from "@reprise/apis";
import { expect, onTestFinished, test } from "vitest";
import { START } from "../fixture.ts";
import { PricesError, readPrices } from "./file.ts";
import { createPricer } from "./pricer.ts";
import { spendingOn, totalOf } from "./rates.ts";

/** The cost of an answer, which has 100,000 tokens of input and 10,000 of output unless it says otherwise. */
async function costOf({ api = "chat", model, upstream, prices, usage, ...rest }) {
  const response = {
    chat: { usage: { prompt_tokens: 1e5, completion_tokens: 1e4, ...usage } },
    gemini: { usageMetadata: { promptTokenCount: 1e5, candidatesTokenCount: 1e4, ...usage } },
  }[api] ?? { usage: { input_tokens: 1e5, output_tokens: 1e4, ...usage } };
  Object.assign(response, rest.response);
  const turn = { api, model, upstream, request: {}, response, usage: APIS[api].usage(response), startedAt: START };
  const { dollars, reason } = (await createPricer({ prices })).costOf(turn);
  return dollars ?? reason;
}

const sonnet = { api: "anthropic", model: "claude-sonnet-4-5" };
const own = { input: 1, output: 2 };
const iteration = (type, model, input_tokens, output_tokens) => ({ type, model, input_tokens, output_tokens });

test.for([
  ["list prices", sonnet, 0.45],
  ["an alias, by the model that answered", { model: "prod", response: { model: "gpt-5" } }, 0.225],
  ["a gateway's name for a model", { model: "anthropic/claude-sonnet-4.5", upstream: "http://127.0.0.1:4000" }, 0.45],
  ["the upstream's own list", { model: "openai/gpt-oss-120b", upstream: "https://api.groq.com" }, 0.021],
  [
    "a long prompt, for every token",
    { api: "gemini", model: "gemini-2.5-pro", usage: { promptTokenCount: 4e5 } },
    1.15,
  ],
  ["the priority tier", { api: "responses", model: "gpt-5", response: { service_tier: "priority" } }, 0.45],
  ["the flex tier", { model: "gpt-5", response: { service_tier: "flex" } }, 0.1125],
  ["a tier that is the standard", { model: "gpt-5", response: { service_tier: "default" } }, 0.225],
  ["fast mode", { api: "anthropic", model: "claude-opus-5", usage: { speed: "fast" } }, 1.5],
  ["inference in the US", { api: "anthropic", model: "claude-opus-5", usage: { inference_geo: "us" } }, 0.825],
  ["Anthropic's searches", { ...sonnet, usage: { server_tool_use: { web_search_requests: 8 } } }, 0.53],
  [
    "OpenAI's searches, but not the pages it opens",
    {
      api: "responses",
      model: "gpt-5",
      response: { output: ["search", "open_page"].map((type) => ({ type: "web_search_call", action: { type } })) },
    },
    0.235,
  ],
  [
    "one search for a grounded prompt of Gemini 2.5",
    {
      api: "gemini",
      response: {
        modelVersion: "gemini-2.5-pro",
        candidates: [{ groundingMetadata: { webSearchQueries: ["a", "b"] } }],
      },
    },
    0.26,
  ],
  [
    "audio",
    {
      api: "gemini",
      model: "gemini-2.5-flash",
      usage: { promptTokensDetails: [{ modality: "AUDIO", tokenCount: 1e5 }] },
    },
    0.125,
  ],
  [
    "cache writes that last an hour",
    {
      ...sonnet,
      usage: { input_tokens: 0, cache_creation_input_tokens: 1e5, cache_creation: { ephemeral_1h_input_tokens: 1e5 } },
    },
    0.75,
  ],
  [
    "an advisor, as its own model",
    {
      ...sonnet,
      usage: {
        iterations: [
          iteration("message", undefined, 1e5, 1e4),
          iteration("advisor_message", "claude-opus-5", 1e5, 1e4),
        ],
      },
    },
    1.2,
  ],
  [
    "an attempt that was declined after it had begun, and not one that was declined at once",
    {
      ...sonnet,
      usage: {
        iterations: [
          iteration("message", "claude-haiku-4-5", 1e5, 0),
          iteration("message", "claude-opus-5", 1e5, 1e4),
          iteration("fallback_message", "claude-sonnet-4-5", 1e5, 1e4),
        ],
      },
    },
    1.2,
  ],
  ["more cached than sent", { model: "gpt-5", usage: { prompt_tokens_details: { cached_tokens: 2e5 } } }, 0.1125],
  ["a stated cost, above all else", { model: "gpt-5", usage: { cost: 0.09 }, prices: { "gpt-5": own } }, 0.09],
  ["a stated cost of nothing", { model: "free", usage: { cost: 0 } }, 0],
  [
    "a router's fee with the provider's bill",
    { usage: { cost: 0.01, is_byok: true, cost_details: { upstream_inference_cost: 0.2 } } },
    0.21,
  ],
  ["xAI's ticks", { usage: { cost_in_usd_ticks: 5e9 } }, 0.5],
  ["the user's prices, above the list", { model: "gpt-5", prices: { "gpt-5": own } }, 0.12],
  ["the user's prices for an alias", { model: "prod", response: { model: "gpt-5" }, prices: { prod: own } }, 0.12],
  [
    "the user's prices, scaled to a tier",
    { model: "gpt-5", response: { service_tier: "priority" }, prices: { "gpt-5": own } },
    0.24,
  ],
  [
    "the user's prices for a tier",
    { model: "m", response: { service_tier: "flex" }, prices: { "m (flex)": own } },
    0.12,
  ],
  [
    "the user's prices for the cache",
    {
      ...sonnet,
      usage: { cache_read_input_tokens: 1e6, cache_creation_input_tokens: 1e6 },
      prices: { [sonnet.model]: { ...own, cacheRead: 0.1, cacheWrite: 3 } },
    },
    3.22,
  ],
])("a cost follows %s", async ([, answer, dollars]) => {
  expect(await costOf(answer)).toBeCloseTo(dollars, 6);
});

test.for([
  [
    "a local model is not priced as its maker's cloud",
    { model: "deepseek-chat", upstream: "http://localhost:11434" },
    "deepseek-chat",
  ],
  ["nor are OpenAI's open weights", { model: "gpt-oss-120b", upstream: "http://10.0.0.5:8000" }, "gpt-oss-120b"],
  ["a provider does not get another's prices", { model: "gpt-5", upstream: "https://api.groq.com" }, "gpt-5"],
  ["a model that answers in another's place has its own price", { ...sonnet, response: { model: "qwen3" } }, "qwen3"],
  [
    "a tier that the list lacks is not priced as the standard",
    { ...sonnet, usage: { speed: "fast" } },
    "claude-sonnet-4-5 (fast)",
  ],
  ["a name from Object's prototype is no price", { model: "constructor" }, "constructor"],
])("%s", async ([, answer, name]) => {
  const reason = await costOf(answer);
  expect(reason).toSatisfy((text) => text.split(" has no known price")[0] === name);
  // The line that the reason shows is a prices file that mends it.
  const prices = JSON.parse(reason.slice(reason.indexOf("{")));
  expect(await costOf({ ...answer, prices })).toBeCloseTo(0.75, 6);
});

test("tokens cost what the list's own calculator says, for every model in it", async () => {
  let models = 0;
  for (const provider of await waitForUpdate()) {
    for (const model of provider.models) {
      for (const inputTokens of [9000, 900_000]) {
        const usage = {
          inputTokens,
          outputTokens: 700,
          cachedInputTokens: 4000,
          cacheWriteTokens: 3000,
          reasoningTokens: 200,
        };
        const tokens = {
          input_tokens: inputTokens,
          output_tokens: 700,
          cache_read_tokens: 4000,
          cache_write_tokens: 3000,
          cache_write_1h_tokens: 1000,
          output_reasoning_tokens: 200,
        };
        const found = calcPrice(tokens, model.id, { providerId: provider.id });
        if (!found) continue;
        const spending = spendingOn({ usage, hourWriteTokens: 1000 }, { prices: found.model_price, factor: 1 });
        if (Math.abs(totalOf(spending) - found.total_price) > 1e-9) expect.fail(`${provider.id} ${model.id}`);
        models++;
      }
    }
  }
  expect(models).toBeGreaterThan(1000);
});

function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), "reprise-prices-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "prices.json"), content);
  return join(folder, "prices.json");
}

test("a prices file may have a byte-order mark and Windows line ends", async () => {
  expect(await readPrices(fileWith('\ufeff{\r\n"m": { "input": 1, "output": 2 }\r\n}\r\n'))).toEqual({ m: own });
});

test.for([
  ['{ "m": { "input": 1, "output": 2, } }', "as JSON in UTF-8"],
  [Buffer.from('\ufeff{ "m": {} }', "utf16le"), "as JSON in UTF-8"],
  ["[]", 'expected an object such as { "MODEL"'],
  ['{ "input": 1, "output": 2 }', 'expected "input" to hold a model\'s prices'],
  ['{ "m": { "input": 1 } }', '"m" has no "output" price'],
  ['{ "m": { "input": "1,5", "output": 2 } }', 'expected "input" of "m" to be a number of dollars, got "1,5"'],
  ['{ "m": { "input": -1, "output": 2 } }', "got -1"],
  [
    '{ "m": { "input": 1, "output": 2, "cache_read": 1 } }',
    '"m" has "cache_read", which is none of input, output, cacheRead',
  ],
])("a bad prices file is refused with its fault: %s", async ([content, fault]) => {
  const error = await readPrices(fileWith(content)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PricesError);
  expect(error.message).toContain(fault);
  expect(error.message).toContain("prices.json");
});

test("bad prices from code are a TypeError", async () => {
  await expect(createPricer({ prices: { m: { input: 1 } } })).rejects.toThrow(TypeError);
});
