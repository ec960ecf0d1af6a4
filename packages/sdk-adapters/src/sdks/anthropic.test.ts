import { AnthropicBedrock, AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk";
import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
import { betaAutoResumeMiddleware, BetaFallbackState, betaRefusalFallbackMiddleware } from "@anthropic-ai/sdk";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import { renderReply } from "@reprise/mock-provider";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { differential, failureOf, inTurn, status } from "../testing/differential.ts";
import { betaMessages, collect, everyTarget, messages } from "../testing/targets.ts";

const bytes = { sent: "bytes" };
const CHANGED = "string: body changed after it was built";

/** The default message, with other values in some fields. */
const answer = (fields) => (request, res) => {
  const message = { ...JSON.parse(renderReply(request).pieces[0]), ...fields };
  res.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(message));
};

test.for(everyTarget.filter(({ api }) => api === "anthropic"))(
  "$name's stream helper gives the same events and message",
  async (target) => {
    const { result } = await differential(target, bytes, async ({ client, warm }) => {
      const stream = (target.name.endsWith("beta") ? client.beta : client).messages.stream(await warm());
      return [await collect(stream), await stream.finalMessage()];
    });
    expect(result[1].content[0].text).toBe("Hello from the mock.");
  },
);

test.for([false, true])("the tool runner runs its loop (stream: %s)", async (stream) => {
  // The provider keeps the runner's thread, so only the first request holds the conversation.
  const { requests } = await differential(
    betaMessages,
    { sent: ["bytes", "stock: small body"] },
    async ({ client, mock, warm }) => {
      await warm();
      mock.respond = inTurn(() => ({ toolCalls: [{ name: "read", arguments: '{"path":"a.ts"}' }] }));
      const tool = {
        name: "read",
        input_schema: { type: "object" },
        parse: (input) => input,
        run: ({ path }) => `read ${path}`,
      };
      return client.beta.messages.toolRunner(betaMessages.body({ stream, tools: [tool] })).runUntilDone();
    },
  );
  expect(requests[1].body.toString()).toContain("read a.ts");
});

describe("middleware", () => {
  const anew = ({ url, method, headers, body }) => ({ url, method, headers, body });
  const cases = {
    "reads the body": [
      ["bytes"],
      (request, next) => (request.headers.set("x-model", JSON.parse(request.body).model), next(request)),
    ],
    "changes the body": [
      [CHANGED],
      (request, next) => next({ ...request, body: request.body.replace("mock", "seen") }),
    ],
    "builds its request anew": [["bytes"], async (request, next) => next(anew(await request))],
    "builds its request anew, with another body": [
      [CHANGED],
      (request, next) => next(anew({ ...request, body: "{}" })),
    ],
    "sends twice": [
      ["bytes", "bytes"],
      (request, next) =>
        next(request)
          .then((first) => first.text())
          .then(() => next(anew(request))),
    ],
    "answers by itself": [[], async () => Response.json({ id: "own" })],
  };

  describe.for(["client", "request"])("of the %s", (place) => {
    test.for(Object.keys(cases))("that %s", async (name) => {
      const [sent, ...middleware] = cases[name];
      await differential(messages, { sent }, async ({ client, send, warm }) => {
        const body = await warm();
        return place === "client"
          ? messages.create(client.withOptions({ middleware }), body)
          : send(body, { middleware });
      });
    });
  });

  test("that builds its request anew has each attempt reported, cached or not", async () => {
    const client = { middleware: [(request, next) => next(anew(request))] };
    await differential(
      messages,
      { sent: ["bytes", "bytes", "stock: no body"], client },
      async ({ client, mock, send, warm }) => {
        const body = await warm();
        mock.respond = inTurn(status(500));
        return [await send(body), await client.get("/v1/models")];
      },
    );
  });

  test("that throws fails the call with its error", async () => {
    const middleware = [() => decodeURIComponent("%")];
    const { result } = await differential(messages, { sent: [] }, async ({ send, warm }) =>
      failureOf(send(await warm(), { middleware })),
    );
    expect(result.class).toBe("URIError");
  });

  test("falls back to another model after a refusal", async () => {
    const client = { middleware: [betaRefusalFallbackMiddleware([{ model: "fallback" }])], logLevel: "off" };
    const { result } = await differential(
      betaMessages,
      { sent: ["bytes", CHANGED], client },
      async ({ mock, send, warm }) => {
        const body = await warm();
        mock.respond = inTurn(answer({ stop_reason: "refusal" }));
        return send(body, { fallbackState: new BetaFallbackState() });
      },
    );
    expect(result.model).toBe("fallback");
  });

  test("resumes a turn that stopped early", async () => {
    const client = { middleware: [betaAutoResumeMiddleware({ maxResumes: 1 })] };
    const { requests } = await differential(
      betaMessages,
      { sent: [CHANGED, CHANGED], client },
      async ({ mock, send, warm }) => {
        const body = await warm();
        mock.respond = inTurn(
          answer({
            stop_reason: "pause_turn",
            stop_details: { resumption: { type: "available", token: "resume-here" } },
          }),
        );
        return send(body);
      },
    );
    expect(JSON.parse(requests[1].body.toString()).resumption.token).toBe("resume-here");
  });
});

// Each has made-up static credentials, so that it looks none up.
const aws = { awsRegion: "us-east-1", awsAccessKey: "made-up", apiKey: null };
const authClient = {
  projectId: "project",
  getRequestHeaders: async () => new Headers({ authorization: "Bearer made-up" }),
};
const clouds = [
  ["Bedrock", CHANGED, (baseURL) => new AnthropicBedrock({ baseURL, ...aws, awsSecretKey: "made-up" })],
  [
    "Bedrock Mantle",
    "bytes",
    (baseURL) => new AnthropicBedrockMantle({ baseURL, ...aws, awsSecretAccessKey: "made-up" }),
  ],
  [
    "Vertex",
    CHANGED,
    (baseURL) => new AnthropicVertex({ baseURL, region: "us-east5", projectId: "project", authClient }),
  ],
  ["Foundry", "bytes", (baseURL) => new AnthropicFoundry({ baseURL, apiKey: "made-up" })],
].map(([name, sent, connect]) => ({ ...messages, name, sent, connect }));

describe.for(clouds)("$name", (target) => {
  /** A signature covers the time. */
  function stopClock() {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
  }

  test("sends and signs the same requests", async () => {
    stopClock();
    const { requests } = await differential(
      target,
      { sent: Array(4).fill(target.sent) },
      async ({ client, mock, send, warm }) => {
        const body = await warm();
        mock.respond = inTurn(status(500));
        return [
          await send(body),
          await send({ ...body, stream: true }),
          await target.create(client.withOptions({ timeout: 9000 }), body),
        ];
      },
    );
    if (target.name.startsWith("Bedrock")) expect(requests[0].headers.authorization).toMatch(/^AWS4-HMAC-SHA256 /);
  });

  test.runIf(target.name.startsWith("Bedrock"))("moves the user profile into the body", async () => {
    stopClock();
    const { requests } = await differential(target, { sent: CHANGED }, async ({ send, warm }) =>
      send(await warm(), { headers: { "anthropic-user-profile-id": "profile" } }),
    );
    expect(JSON.parse(requests[0].body.toString()).user_profile_id).toBe("profile");
  });
});
