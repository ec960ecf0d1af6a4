import { AsyncLocalStorage } from "node:async_hooks";
import { createBodyCache } from "@reprise/body-cache";
import { createProviderRegistry, customProvider, generateText, wrapLanguageModel } from "ai";
import { describe, expect, test, vi } from "vitest";
import { adaptAiSdk, adaptClient, directFetch } from "../index.ts";
import { everyModel, modelMessages, version7 } from "../testing/ai-sdk.ts";
import { startMock, wayOf } from "../testing/differential.ts";

const [chat, , azure, anthropic] = version7;

/** Options with a cache of their own, and the reports that they have been given. */
function watched(more) {
  const reports = [];
  return { reports, options: { cache: createBodyCache(), onRequest: (report) => reports.push(report), ...more } };
}

const send = (model, ai = { generateText }) => ai.generateText({ model, messages: modelMessages() });

test.for(everyModel)("$name: a provider covers its models, old and new, and no other provider's", async (target) => {
  const mock = await startMock();
  const { reports, options } = watched();
  const provider = target.provider(mock.url);
  const older = target.model(provider);
  expect(adaptClient(provider, options)).toBe(provider);
  await send(target.model(target.provider(mock.url)), target.ai);
  expect(reports).toEqual([]);
  for (const model of [older, target.model(provider), target.model(provider)]) await send(model, target.ai);
  expect(reports).toHaveLength(3);
  expect(reports[2].reusedBytes).toBeGreaterThan(40_000);
  expect(new Set(mock.requests.map(({ body }) => body.toString())).size).toBe(1);
});

test("a model is returned with the members that it had, and leaves its provider's other models alone", async () => {
  const mock = await startMock();
  const { reports, options } = watched();
  const provider = anthropic.provider(mock.url);
  const model = anthropic.model(provider);
  const before = { ...model, config: { ...model.config } };
  expect(adaptAiSdk(model, options)).toBe(model);
  await send(model);
  await send(anthropic.model(provider));
  expect({ ...model }).toStrictEqual(before);
  expect(reports.map(wayOf)).toEqual(["bytes"]);
});

test("a model's options win over its provider's, and a second call replaces them, also from another copy", async () => {
  const mock = await startMock();
  const { reports, options } = watched({ session: "provider" });
  const provider = adaptAiSdk(chat.provider(mock.url), options);
  const model = adaptAiSdk(chat.model(provider), { session: "model", onRequest: undefined });
  await send(model);
  vi.resetModules();
  const copy = await import("../index.ts");
  await send(copy.adaptAiSdk(model));
  await send(chat.model(copy.adaptAiSdk(provider, { ...options, session: "second" })));
  expect(reports.map(({ session, sent }) => `${session} ${sent}`)).toEqual([
    "model bytes",
    "provider bytes",
    "second bytes",
  ]);
});

test("a registry and a custom provider adapt the models that they hand out", async () => {
  const mock = await startMock();
  const { reports, options } = watched({ session: "outer" });
  const own = adaptAiSdk(chat.provider(mock.url), { ...options, session: "own" });
  const registry = createProviderRegistry({ claude: anthropic.provider(mock.url), own });
  const custom = customProvider({ languageModels: { best: chat.model(chat.provider(mock.url)) } });
  for (const provider of [registry, custom]) expect(adaptAiSdk(provider, options)).toBe(provider);
  await send(registry.languageModel("claude:claude-sonnet-4-5"));
  await send(registry.languageModel("own:gpt-5"));
  await send(custom.languageModel("best"));
  expect(reports.map(({ session, sent }) => `${session} ${sent}`)).toEqual(["outer bytes", "own bytes", "outer bytes"]);
});

test("a provider whose models share nothing is covered through the value that is returned", async () => {
  const mock = await startMock();
  const { reports, options } = watched();
  const make = () => anthropic.model(anthropic.provider(mock.url));
  const provider = adaptAiSdk(
    Object.assign(() => make(), { languageModel: make }),
    options,
  );
  for (const model of [provider(), provider.languageModel()]) await send(model);
  expect(reports.map(wayOf)).toEqual(["bytes", "bytes"]);
});

describe("a model whose internals are not known", () => {
  const unknown = {
    "wrapped in middleware": (model) => wrapLanguageModel({ model, middleware: {} }),
    "of a subclass": (model) =>
      new (class extends model.constructor {
        #betas = new Set();
        getBetasFromHeaders() {
          return this.#betas;
        }
      })(model.modelId, model.config),
    "of another provider, built in the same way": (model) => azure.provider(model.config.baseURL).deepseek("mock"),
    "of a later specification": (model) => Object.assign(model, { specificationVersion: "v5" }),
  };

  test.for(Object.keys(unknown))("%s is left alone, and reported so", async (name) => {
    const mock = await startMock();
    const { reports, options } = watched();
    const model = adaptAiSdk(unknown[name](anthropic.model(anthropic.provider(mock.url))), options);
    await model.doGenerate({ prompt: [{ role: "user", content: [{ type: "text", text: "Hi." }] }] });
    expect(mock.requests[0].body.toString()).toContain("Hi.");
    expect(reports.map(wayOf)).toEqual(["stock: unknown model"]);
  });
});

describe("tenants share nothing", () => {
  /** Whether a second model reuses what the first has sent. */
  async function shares(first, second, more) {
    const { reports, options } = watched(more);
    for (const model of [first, first, second]) await send(adaptAiSdk(model, options));
    return reports[2].reusedBytes > 0;
  }

  test.for(version7)("$name, by key and by base URL", async (target) => {
    const [mock, other] = [await startMock(), await startMock()];
    const model = (url, settings) => target.model(target.provider(url, settings));
    expect(await shares(model(mock.url), model(mock.url))).toBe(true);
    expect(await shares(model(mock.url), model(mock.url, { apiKey: "other" }))).toBe(false);
    expect(await shares(model(mock.url), model(other.url))).toBe(false);
  });

  test("where a fetch adds the key", async () => {
    const mock = await startMock();
    const settings = { apiKey: undefined, tokenProvider: async () => "made-up", fetch: directFetch };
    const [mine, theirs] = [azure.provider(mock.url, settings), azure.provider(mock.url, settings)];
    expect(await shares(azure.model(mine), azure.model(mine))).toBe(true);
    expect(await shares(azure.model(mine), azure.model(theirs))).toBe(false);
  });

  test("by a session function, which runs in the caller's context", async () => {
    const mock = await startMock();
    const tenant = new AsyncLocalStorage();
    const { reports, options } = watched({ session: vi.fn(() => tenant.getStore()) });
    const model = adaptAiSdk(chat.model(chat.provider(mock.url)), options);
    for (const name of ["a", "a", "b", "a"]) await tenant.run(name, () => send(model));
    expect(options.session).toHaveBeenCalledTimes(4);
    expect(reports.slice(2).map(({ session, reusedBytes }) => [session, reusedBytes > 0])).toEqual([
      ["b", false],
      ["a", true],
    ]);
  });
});

test("wrong arguments are a TypeError that names them", () => {
  expect(() => adaptAiSdk("openai/gpt-5")).toThrow(
    new TypeError("Expected a language model or a provider of the AI SDK, got string"),
  );
  expect(() => adaptAiSdk(chat.provider("http://127.0.0.1:9"), { sesion: "a" })).toThrow("Unknown option sesion");
});
