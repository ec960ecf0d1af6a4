import { createBodyCache } from "@reprise/body-cache";
import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { adaptAiSdk, directFetch } from "../index.ts";
import { everyModel, modelMessages, version6, version7 } from "../testing/ai-sdk.ts";
import { describeError, inTurn, startMock, status, wayOf, wireOf } from "../testing/differential.ts";

const WRAPPED = "string: fetch is not the runtime's own";
const named = (name) => everyModel.filter((target) => target.name.endsWith(name));

afterEach(() => void vi.unstubAllGlobals());

/**
 * Runs a scenario with a plain model and with an adapted one, which has sent `modelMessages()` twice before. The provider
 * must get the same requests, and the scenario the same result.
 */
async function compare(target, { sent, settings = () => ({}), prepare = () => {} }, scenario) {
  const mock = await startMock();
  const runs = [];
  for (const isAdapted of [false, true]) {
    const reports = [];
    const seen = [];
    const model = target.model(target.provider(mock.url, settings(seen)));
    prepare(model, seen);
    if (isAdapted) adaptAiSdk(model, { cache: createBodyCache(), onRequest: (report) => reports.push(report) });
    const call = { model, messages: modelMessages(), include: { requestBody: true }, onError() {} };
    mock.respond = undefined;
    for (let count = 0; count < 2; count++) await target.ai.generateText(call);
    reports.length = mock.requests.length = 0;
    const result = await scenario({ ...target.ai, call, mock });
    runs.push({ result, seen, reports, requests: mock.requests.splice(0) });
  }
  const [plain, adapted] = runs;
  expect(adapted.requests.map(wireOf)).toEqual(plain.requests.map(wireOf));
  expect(adapted.result).toStrictEqual(plain.result);
  expect(adapted.seen).toStrictEqual(plain.seen);
  const ways = adapted.reports.map(wayOf);
  expect(Array.isArray(sent) ? ways : [...new Set(ways)]).toEqual([sent].flat());
  return adapted;
}

/** `toStrictEqual` ignores the order of keys, and members that are not enumerable. */
const shapeOf = (body) => ({ body, keys: Reflect.ownKeys(Object(typeof body === "object" && body)).map(String) });

async function outcomeOf(result) {
  const steps = await (await result).steps;
  return steps.map(({ text, usage, finishReason, warnings, request, toolResults }) => ({
    text,
    usage,
    finishReason,
    warnings,
    ...shapeOf(request.body),
    outputs: toolResults.map(({ output }) => output),
  }));
}

const errorOf = (error) => ({ ...describeError(error), url: error.url, ...shapeOf(error.requestBodyValues) });

async function streamErrorOf(result) {
  for await (const part of result.fullStream) if (part.type === "error") return errorOf(part.error);
  return expect.unreachable("Expected an error");
}

describe.for(everyModel)("$name", (target) => {
  test("generateText and streamText send cached bytes, and return the body that they always did", async () => {
    const { reports, requests, result } = await compare(target, { sent: ["bytes", "bytes"] }, async (stage) => [
      await outcomeOf(stage.generateText(stage.call)),
      await outcomeOf(stage.streamText(stage.call)),
    ]);
    expect(result[0][0].body).toBeTruthy();
    expect(reports[0].byteLength).toBe(requests[0].body.length);
    expect(reports[0].path).toBe(requests[0].url.replace("/openai", "").split("?")[0]);
    for (const report of reports) expect(report.reusedBytes).toBeGreaterThan(40_000);
  });

  test("a new conversation, a small one and an edit in place are sent as they are", async () => {
    const first = target.name.endsWith("compatible") ? "stock: new content" : "bytes";
    await compare(target, { sent: ["bytes", first, "stock: small body"] }, async ({ generateText, call }) => {
      call.messages[9].content += " Edited.";
      const lists = [call.messages, modelMessages(1), [{ role: "user", content: "Hi." }]];
      const outcomes = [];
      for (const messages of lists) outcomes.push(await outcomeOf(generateText({ ...call, messages })));
      return outcomes;
    });
  });

  test.for(["generateText", "streamText"])("%s runs a loop of tools", async (name) => {
    const { result } = await compare(target, { sent: Array(3).fill("bytes") }, (stage) => {
      const calling = (id) => () => ({ toolCalls: [{ id, name: "read", arguments: '{"path":"a"}' }] });
      stage.mock.respond = inTurn(calling("call_1"), calling("call_2"));
      const read = stage.tool({ inputSchema: z.object({ path: z.string() }), execute: () => "Line.\n".repeat(900) });
      stage.call.model.config.generateId &&= () => "made-up";
      return outcomeOf(stage[name]({ ...stage.call, tools: { read }, stopWhen: stage.stepCountIs(5) }));
    });
    expect(result.map(({ outputs }) => outputs.length)).toEqual([1, 1, 0]);
  });

  test("structured output is the same", async () => {
    const { result } = await compare(target, { sent: "bytes" }, async (stage) => {
      stage.mock.respond = () => ({ text: '{"answer":42}' });
      const schema = z.object({ answer: z.number() });
      const generated = await stage.generateText({ ...stage.call, output: stage.Output.object({ schema }) });
      const object = await stage.generateObject({ ...stage.call, schema });
      return [generated.output, object.object, shapeOf(object.request.body)];
    });
    expect(result.slice(0, 2)).toEqual([{ answer: 42 }, { answer: 42 }]);
  });

  test("a retry is an attempt of its own, and errors hold the clean body", async () => {
    const { result } = await compare(target, { sent: Array(5).fill("bytes") }, async (stage) => {
      const { generateText, streamText, call, mock } = stage;
      mock.respond = inTurn(status(500), status(400), status(400), status(400), (_, res) => void res.end("{"));
      return [
        await generateText(call).catch((error) => error.errors.map(errorOf)),
        await generateText(call).catch(errorOf),
        await streamErrorOf(streamText(call)),
        await generateText(call).catch(errorOf),
      ];
    });
    expect(JSON.stringify(result[2].body).length).toBeGreaterThan(40_000);
  });

  test("overlapping calls of one model each send their own body", async () => {
    const mock = await startMock();
    const model = adaptAiSdk(target.model(target.provider(mock.url)), { cache: createBodyCache() });
    const results = await Promise.all(
      [0, 1, 2, 0, 1, 2].map((seed, at) =>
        target.ai.generateText({
          model,
          messages: modelMessages(seed),
          maxOutputTokens: 100 + at,
          headers: { "x-call": String(at) },
          include: { requestBody: true },
        }),
      ),
    );
    expect(mock.requests).toHaveLength(6);
    for (const { headers, body } of mock.requests) {
      const expected = results[headers["x-call"]].request.body;
      expect(body.toString()).toBe(typeof expected === "string" ? expected : JSON.stringify(expected));
      expect(body.toString()).toMatch(new RegExp(`okens":10${String(headers["x-call"])}`));
    }
  });

  test("a custom fetch gets the arguments that it always got, and keeps the bytes with directFetch", async () => {
    for (const [sent, next] of [
      [WRAPPED, fetch],
      ["bytes", directFetch],
    ]) {
      const settings = (seen) => ({
        fetch(...args) {
          seen.push([this, args, Reflect.ownKeys(args[1])]);
          return next(...args);
        },
      });
      await compare(target, { sent: [sent, sent], settings }, async ({ generateText, streamText, call }) => [
        await outcomeOf(generateText(call)),
        await outcomeOf(streamText(call)),
      ]);
    }
  });

  test("a global fetch that is wrapped later gets the string", async () => {
    const own = fetch;
    await compare(target, { sent: WRAPPED }, async ({ generateText, call }) => {
      const spy = vi.fn(own);
      vi.stubGlobal("fetch", spy);
      await generateText(call);
      vi.unstubAllGlobals();
      return spy.mock.calls;
    });
  });

  test("middleware sees what it always saw", async () => {
    await compare(target, { sent: ["bytes", "bytes"] }, async (stage) => {
      const seen = [];
      const note = async (run) => {
        const result = await run();
        seen.push(JSON.stringify(result.request));
        return result;
      };
      const middleware = {
        transformParams: async ({ params }) => ({ ...params, maxOutputTokens: 77 }),
        wrapGenerate: ({ doGenerate }) => note(doGenerate),
        wrapStream: ({ doStream }) => note(doStream),
      };
      const call = { ...stage.call, model: stage.wrapLanguageModel({ model: stage.call.model, middleware }) };
      return [await outcomeOf(stage.generateText(call)), await outcomeOf(stage.streamText(call)), seen];
    });
  });

  test("a patched getArgs keeps an object that is never marked", async () => {
    const prepare = (model, seen) => {
      const getArgs = model.getArgs.bind(model);
      model.getArgs = async (...args) => {
        const made = await getArgs(...args);
        seen.push(Object.freeze(made.args));
        return made;
      };
    };
    await compare(target, { sent: "bytes", prepare }, ({ streamText, call }) => outcomeOf(streamText(call)));
  });

  test("a model with a patch beneath the adapter is left alone", async () => {
    const prepare = (model, seen) => {
      const { doGenerate } = model;
      model.doGenerate = function (options) {
        seen.push(this === model);
        return doGenerate.call(this, options);
      };
    };
    await compare(target, { sent: ["stock: unknown model"], prepare }, ({ generateText, call }) =>
      outcomeOf(generateText(call)),
    );
  });
});

describe.for([version7[0], version7[3], version6[0], version6[3]])("$name", (target) => {
  test("an abort and a lost connection are the errors that they always were", async () => {
    await compare(target, { sent: "bytes" }, async ({ generateText, call, mock }) => {
      const controller = new AbortController();
      mock.respond = inTurn(
        () => new Promise(() => controller.abort()),
        (_request, res) => void res.destroy(),
      );
      const fail = (more) => generateText({ ...call, maxRetries: 0, ...more }).catch(errorOf);
      const [aborted, lost] = [await fail({ abortSignal: controller.signal }), await fail()];
      // What a runtime says of a lost connection may name the socket's port.
      return [aborted, { ...lost, message: lost.message.split(":")[0], cause: undefined }];
    });
  });

  test("telemetry is told the same", async () => {
    const { result } = await compare(target, { sent: "bytes" }, async ({ generateText, call }) => {
      const bodies = [];
      const note = ({ request }) => void bodies.push(JSON.stringify(request.body));
      const telemetry = { isEnabled: true, integrations: [{ onStepFinish: note, onStepEnd: note }] };
      await generateText({ ...call, experimental_telemetry: telemetry });
      return bodies;
    });
    expect(result[0].length).toBeGreaterThan(40_000);
  });
});

test.for(named("Anthropic"))("$name keeps what telemetry hides an MCP server's token by", async (target) => {
  const mcpServers = [{ type: "url", name: "files", url: "http://127.0.0.1:9", authorizationToken: "made-up" }];
  await compare(target, { sent: "bytes" }, ({ generateText, call, mock }) => {
    mock.respond = status(400);
    return generateText({ ...call, providerOptions: { anthropic: { mcpServers } } }).catch(errorOf);
  });
});

describe.for(named("compatible"))("$name", (target) => {
  const both = async ({ generateText, streamText, call }) => [
    await outcomeOf(generateText(call)),
    await outcomeOf(streamText(call)),
  ];

  test("transformRequestBody gets a clean body, and what it returns is sent", async () => {
    const settings = (seen) => ({
      transformRequestBody(body) {
        seen.push(JSON.stringify(body), Reflect.ownKeys(body));
        return Object.freeze({ ...body, extra: 1 });
      },
    });
    await compare(target, { sent: "bytes", settings }, both);
  });

  test("a body with a toJSON of its own is left to the model", async () => {
    const settings = () => ({ transformRequestBody: (body) => ({ toJSON: () => body }) });
    await compare(target, { sent: "stock: serialized by the model", settings }, async (stage) =>
      (await both(stage)).map(([{ text }]) => text),
    );
  });

  test("a getter is read once, and a BigInt is the error that it always was", async () => {
    const { result } = await compare(target, { sent: ["bytes"] }, async ({ streamText, call }) => {
      let reads = 0;
      const extra = Object.defineProperty({}, "count", { get: () => ++reads, enumerable: true });
      await outcomeOf(streamText({ ...call, providerOptions: { mock: { extra } } }));
      return [reads, await streamErrorOf(streamText({ ...call, providerOptions: { mock: { extra: 1n } } }))];
    });
    expect(result).toMatchObject([1, { class: "TypeError" }]);
  });
});

test("a patch of the compatible model that is handed the body makes it an unknown model", async () => {
  const prepare = (model, seen) => {
    const { prepareGenerateRequest } = model;
    model.prepareGenerateRequest = async function (options) {
      const made = await prepareGenerateRequest.call(this, options);
      seen.push(JSON.stringify(made.body));
      return made;
    };
  };
  await compare(version7[5], { sent: "stock: unknown model", prepare }, ({ generateText, call }) =>
    outcomeOf(generateText(call)),
  );
});

test.for(named("Google"))("$name sends the whole body again to continue an answer", async (target) => {
  const sent = ["bytes", "stock: serialized by the model"];
  await compare(target, { sent }, ({ generateText, call, mock }) => {
    const candidate = { content: { parts: [{ text: "So" }] }, finishReason: "CONTINUATION", continuationToken: "t" };
    mock.respond = inTurn((_request, res) => void res.end(JSON.stringify({ candidates: [candidate] })));
    return outcomeOf(generateText(call));
  });
});

describe("a later version that looks like a known one", () => {
  const post = ({ body, fetch }, url) => fetch(url, { method: "POST", body: JSON.stringify(body) });
  const uses = {
    "serializes its body for itself": (args) => [JSON.stringify(args), () => args],
    "puts its body into another": (args) => ["", () => ({ request: args })],
  };

  test.for(Object.keys(uses))("and %s still sends all of it", async (name) => {
    const mock = await startMock();
    class Model {
      specificationVersion = "v4";
      config = { fetch };
      getArgs = async (args) => ({ args });
      extractCitationDocuments() {}
      doStream() {}
      async doGenerate(options) {
        const [read, bodyOf] = uses[name]((await this.getArgs(options)).args);
        await post({ body: bodyOf(), successfulResponseHandler: 0, fetch: this.config.fetch }, mock.url);
        return { read };
      }
    }
    const [options, onRequest] = [{ messages: modelMessages() }, vi.fn()];
    const adapted = await adaptAiSdk(new Model(), { onRequest }).doGenerate(options);
    expect(adapted).toEqual(await new Model().doGenerate(options));
    expect(wireOf(mock.requests[0])).toEqual(wireOf(mock.requests[1]));
    expect(wayOf(onRequest.mock.lastCall[0])).toBe("stock: serialized by the model");
  });
});
