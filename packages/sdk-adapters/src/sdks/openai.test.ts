import { loopbackCertificate } from "@reprise/mock-provider";
import OpenAI from "openai";
import { makeParseableResponseFormat, makeParseableTextFormat, makeParseableTool } from "openai/lib/parser";
import { makeParseableResponseTool } from "openai/lib/ResponsesParser";
import { bedrock } from "openai/providers/bedrock";
import { vertex } from "openai/providers/vertex";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { adaptOpenAI } from "../openai.ts";
import { differential, inTurn, status } from "../testing/differential.ts";
import { runtime } from "../testing/runtime.ts";
import { azure, chat, collect, everyTarget, responses } from "../testing/targets.ts";

const bytes = { sent: "bytes" };
const parameters = {
  type: "object",
  properties: { path: { type: "string" } },
  required: ["path"],
  additionalProperties: false,
};
const call = (name) => ({ toolCalls: [{ name, arguments: '{"path":"a.ts"}' }] });
/** Marks its result, which shows whose parser the SDK chose. */
const parser = (by) => (text) => ({ ...JSON.parse(text), by });
const parsed = (by) => ({ path: "a.ts", by });

const chatTool = (name, callback) =>
  makeParseableTool(
    { type: "function", function: { name, parameters, strict: true } },
    { parser: parser(name), callback },
  );
const responsesTool = (name, by = name) =>
  makeParseableResponseTool({ type: "function", name, parameters, strict: true }, { parser: parser(by) });

describe.for(everyTarget.filter(({ api }) => api === "chat"))("$name", (target) => {
  const helpers = {
    parse: (client, body) => client.chat.completions.parse(body),
    stream: (client, body) => client.chat.completions.stream(body).finalChatCompletion(),
  };

  test.for(Object.keys(helpers))("%s parses tool calls and content", async (helper) => {
    const { result } = await differential(target, bytes, async ({ client, mock, warm }) => {
      await warm();
      const format = makeParseableResponseFormat(
        { type: "json_schema", json_schema: { name: "a", schema: parameters } },
        parser("format"),
      );
      mock.respond = inTurn(
        status(500),
        () => call("write"),
        () => ({ text: '{"path":"a.ts"}' }),
      );
      return [
        await helpers[helper](client, Object.freeze(target.body({ tools: [chatTool("read"), chatTool("write")] }))),
        await helpers[helper](client, target.body({ response_format: format })),
        await helpers[helper](client, target.body()),
      ];
    });
    expect(result[0].choices[0].message.tool_calls[0].function.parsed_arguments).toEqual(parsed("write"));
    expect(result[1].choices[0].message.parsed).toEqual(parsed("format"));
  });

  test.for([false, true])("runTools runs its loop (stream: %s)", async (stream) => {
    const { result } = await differential(
      target,
      { sent: ["bytes", "bytes", "bytes"] },
      async ({ client, mock, warm }) => {
        await warm();
        mock.respond = inTurn(
          () => call("read"),
          () => call("read"),
        );
        const runner = client.chat.completions.runTools(
          target.body({ stream, tools: [chatTool("read", (input) => input)] }),
        );
        await runner.done();
        return runner.messages.slice(12);
      },
    );
    expect(result.filter(({ role }) => role === "tool").map(({ content }) => JSON.parse(content))).toEqual([
      parsed("read"),
      parsed("read"),
    ]);
  });
});

describe.for([chat, azure])("$name's stream helper parses by what was sent", (target) => {
  const edits = {
    "a tool is renamed": (body) => (body.tools[0].function.name = "other"),
    "a schema is replaced": (body) => (body.tools[0].function.parameters = { type: "object" }),
    "the tools are replaced": (body) => (body.tools = structuredClone(body.tools)),
    "the tools are removed": (body) => delete body.tools,
  };

  test.for(Object.keys(edits))("where %s on the way", async (name) => {
    const { result } = await differential(target, bytes, async ({ client, mock, warm }) => {
      await warm();
      mock.respond = () => call("read");
      client.prepareOptions = async ({ body }) => edits[name](body);
      return client.chat.completions.stream(target.body({ tools: [chatTool("read")] })).finalChatCompletion();
    });
    expect(result.choices[0].message.tool_calls[0].function.parsed_arguments).not.toEqual(parsed("read"));
  });
});

const helpers = {
  parse: (client, body) => client.responses.parse(body),
  stream: (client, body) => client.responses.stream(body).finalResponse(),
};

describe.for(Object.keys(helpers))("responses.%s", (helper) => {
  const run = helpers[helper];

  test.for(everyTarget.filter(({ api }) => api === "responses"))(
    "of $name parses tool calls and text",
    async (target) => {
      const { result } = await differential(target, bytes, async ({ client, mock, warm }) => {
        await warm();
        const format = makeParseableTextFormat(
          { type: "json_schema", name: "a", schema: parameters },
          parser("format"),
        );
        mock.respond = inTurn(
          status(500),
          () => call("write"),
          () => ({ text: '{"path":"a.ts"}' }),
        );
        const first = await run(
          client,
          Object.freeze(target.body({ tools: [responsesTool("read"), responsesTool("write")] })),
        );
        return [first, (await run(client, target.body({ text: { format } }))).output_parsed];
      });
      // Version 5.0.0 does not parse a call's arguments, with or without the adapter.
      if (!target.name.includes("5")) expect(result[0].output[0].parsed_arguments).toEqual(parsed("write"));
      expect(result[1]).toEqual(parsed("format"));
    },
  );

  const additional = (...tools) => ({ type: "additional_tools", role: "developer", tools });
  const update = (tools) => ({ type: "configuration_update", tools });
  const inline = () => responsesTool("read", "input");
  const TO_JSON = "stock: input has a toJSON";
  /** An edit of a body whose top-level tool is `read`, and whose parser must then read a call of `read`. */
  const cases = {
    "is declared again in the input": [({ input }) => input.splice(5, 0, additional(inline())), "input"],
    "is added by an update": [({ input }) => input.push(update({ add: [{ definition: inline() }] })), "input"],
    "is removed by an update": [
      ({ input }) => input.push(update({ remove: [{ type: "function", name: "read" }] })),
      null,
    ],
    "is replaced by an update": [({ input }) => input.push(update({ replace: [] })), null],
    "has a toJSON that renames it": [({ tools }) => (tools[0].toJSON = () => ({ ...tools[0], name: "other" })), null],
    "stands beside a string input": [(body) => (body.input = "A long input. ".repeat(3000)), "read"],
    "comes from an item's toJSON": [
      ({ input }) => input.push({ toJSON: (key) => (key === "0" ? {} : additional(inline())) }),
      "input",
      TO_JSON,
    ],
    "comes from the input's toJSON": [
      ({ input }) => (input.toJSON = () => [...input, additional(inline())]),
      "input",
      TO_JSON,
    ],
    "comes from an input that is no array": [
      (body) => ((body.instructions = "Long. ".repeat(9000)), (body.input = { toJSON: () => [additional(inline())] })),
      "input",
      TO_JSON,
    ],
  };

  test.for(Object.keys(cases))("parses a tool that %s", async (name) => {
    const [edit, by, sent = "bytes"] = cases[name];
    const { result } = await differential(responses, { sent }, async ({ client, mock, warm }) => {
      const body = responses.body({ tools: [responsesTool("read")] });
      edit(body);
      await warm(body);
      mock.respond = () => call("read");
      return run(client, body);
    });
    expect(result.output[0].parsed_arguments).toEqual(by && parsed(by));
  });

  test("parses by the body that a hook has put in its place", async () => {
    const { result } = await differential(
      responses,
      { sent: "string: body changed after it was built" },
      async ({ client, mock, warm }) => {
        await warm();
        mock.respond = () => call("read");
        client.prepareRequest = async (request) =>
          (request.body = JSON.stringify({ ...JSON.parse(request.body), tools: [] }));
        return run(client, responses.body({ tools: [responsesTool("read")] }));
      },
    );
    expect(result.output[0].parsed_arguments).toBeNull();
  });
});

describe.for([chat, responses])("$name streams just where the body that was sent says so", (target) => {
  const ways = {
    "a boxed true": (send, body) => send({ ...body, stream: Object(true) }),
    "a boxed false": (send, body) => send({ ...body, stream: Object(false) }),
    "a string": (send, body) => send({ ...body, stream: "true" }),
    "a hidden true": (send, body) => send(Object.defineProperty(body, "stream", { value: true })),
    "a body in the options": (send, body) => send({ model: "mock" }, { body: { ...body, stream: true } }),
    "an edit after the call": (send, body, client) => {
      client.prepareOptions = async () => (body.stream = true);
      return send(body);
    },
  };

  test.for(Object.keys(ways))("with %s", async (name) => {
    await differential(target, { sent: "stock: stream is decided by serializing" }, async ({ client, send, warm }) =>
      ways[name](send, await warm(), client),
    );
  });

  test("with null", async () => {
    await differential(target, bytes, async ({ send, warm }) => send(await warm(target.body({ stream: null }))));
  });
});

test("a helper's stream gives the same events", async () => {
  const { result } = await differential(chat, bytes, async ({ client, warm }) =>
    collect(client.chat.completions.stream(await warm())),
  );
  expect(result.length).toBeGreaterThan(3);
});

// Each has a made-up static credential, so that it looks none up.
const providers = {
  Bedrock: (baseURL) => bedrock({ baseURL, apiKey: "made-up" }),
  Vertex: (baseURL) => vertex({ baseURL, tokenProvider: async () => "made-up" }),
};

test.for(Object.keys(providers))("a client with the %s provider sends the same requests", async (name) => {
  const target = { ...responses, connect: (url) => new OpenAI({ provider: providers[name](url) }) };
  const { requests } = await differential(target, bytes, async ({ client, send, warm }) => [
    await send(await warm()),
    await target.create(client.withOptions({ timeout: 9000 }), target.body({ stream: true })),
  ]);
  expect(requests[1].headers.authorization).toBe("Bearer made-up");
});

test("the client's own callbacks see the same retry", async () => {
  const { result } = await differential(chat, { sent: ["bytes", "bytes"] }, async ({ mock, send, warm }) => {
    const body = await warm();
    const calls = [];
    mock.respond = inTurn(status(500));
    await send(body, { onRetry: () => calls.push("retry"), onCallFinished: () => calls.push("finished") });
    await vi.waitUntil(() => calls.includes("finished"));
    return calls;
  });
  expect(result).toEqual(["retry", "finished"]);
});

// Such a client talks to OpenAI's own hosts only, so nothing here may send, or ask for a token.
test.runIf(runtime === "node")("an X.509 client keeps its transport, and gets no fetch option", async () => {
  const { fromX509 } = await import("openai/auth/x509-transport");
  const { cert, key } = await loopbackCertificate();
  const credential = fromX509({
    certificateChain: cert,
    privateKey: key,
    identityProviderId: "made-up",
    serviceAccountId: "made-up",
  });
  onTestFinished(() => credential.close());
  const reports = [];
  const plain = new OpenAI({ credential });
  const { fetch } = plain;
  const client = adaptOpenAI(plain, { onRequest: (report) => reports.push(report) });
  for (const each of [client, client, client.withOptions({ timeout: 1000 })]) {
    const options = Object.freeze({ path: "/chat/completions", body: chat.body() });
    expect(each.buildBody({ options }).body).toBe(JSON.stringify(options.body));
  }
  expect(client.fetch).toBe(fetch);
  expect(reports).toMatchObject(
    Array(3).fill({ sent: "stock", reason: "X.509 workload identity has its own transport" }),
  );
});
