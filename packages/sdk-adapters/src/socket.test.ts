import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import { loopbackCertificate, renderReply, sampleConversation } from "@reprise/mock-provider";
import { describe, expect, onTestFinished, test } from "vitest";
import { differential, failureOf, inTurn, startMock, status, wireOf } from "./testing/differential.ts";
import { runtime } from "./testing/runtime.ts";
import { azure, chat, everyTarget, messages } from "./testing/targets.ts";

const bytes = { sent: "bytes" };
const never = () => new Promise(() => {});

describe.for(everyTarget)("$name", (target) => {
  test("retries with the same body, and reports each attempt", async () => {
    const { requests } = await differential(
      target,
      { sent: ["bytes", "bytes", "bytes"] },
      async ({ mock, send, warm }) => {
        const body = await warm();
        mock.respond = inTurn(status(429), status(500));
        return send(body);
      },
    );
    expect(requests.map((request) => request.headers["x-stainless-retry-count"])).toEqual(["0", "1", "2"]);
  });

  test("sends an edit that is made after the call, or between two attempts", async () => {
    const { requests } = await differential(target, { sent: ["bytes", "bytes"] }, async ({ mock, send, warm }) => {
      const body = await warm();
      const [first] = body[target.list];
      mock.respond = inTurn((request, res) => ((first.content = "second edit"), status(503)(request, res)));
      const result = send(body);
      first.content = "first edit";
      return result;
    });
    expect(requests.map((request) => /\w+ edit/.exec(request.body.toString())[0])).toEqual([
      "first edit",
      "second edit",
    ]);
  });

  test("throws the SDK's errors", async () => {
    // `fetch` has rules of its own for 401, 407 and 421, some of which depend on the kind of body.
    const codes = [400, 401, 403, 404, 407, 413, 421, 429, 500];
    await differential(target, { ...bytes, client: { maxRetries: 0 } }, async ({ mock, send, warm }) => {
      const body = await warm();
      const failures = [];
      for (const code of codes) {
        mock.respond = status(code, { "www-authenticate": "Basic" });
        failures.push(await failureOf(send(body)));
      }
      return failures;
    });
  });
});

// Deno sends a body of over 1 MiB in another way.
const sized = [chat, messages].flatMap((target) =>
  [48_000, 1_500_000].map((size) => ({ name: target.name, target, size })),
);

describe.for(sized)("$name, $size bytes", ({ target, size }) => {
  const conversation = sampleConversation({ messages: 12, bytes: size });
  const body = (fields) => target.body(fields, conversation);
  const once = { sent: ["bytes"], client: { maxRetries: 0 } };

  test.for([301, 302, 303, 307, 308])("follows a %i", async (code) => {
    const { requests } = await differential(target, once, async ({ mock, send, warm }) => {
      await warm(body());
      mock.respond = inTurn(status(code, { location: "/moved" }), status(307, { location: "/moved/again" }));
      return send(body());
    });
    const [first, , last] = requests;
    expect([last.method, last.body.length]).toEqual(code < 307 ? ["GET", 0] : ["POST", first.body.length]);
  });

  test("follows a redirect to another origin, while a later request is sent", async () => {
    const other = await startMock();
    await differential(target, bytes, async ({ mock, send, warm }) => {
      await warm(body());
      mock.respond = inTurn(async (request, res) => {
        await send(body({ model: "another" }));
        return status(307, { location: other.url + request.url })(request, res);
      });
      return [await send(body()), other.requests.splice(0).map(wireOf)];
    });
  });

  test.for(["manual", "error"])("keeps redirect: %s", async (redirect) => {
    await differential(target, once, async ({ mock, send, warm }) => {
      await warm(body());
      mock.respond = status(307, { location: "/moved" });
      return failureOf(send(body(), { fetchOptions: { redirect } }));
    });
  });

  test("aborts before the request, during the upload, before the answer and inside a stream", async () => {
    const sent = ["bytes", "bytes", "bytes", "bytes"];
    const { result } = await differential(target, { sent }, async ({ client, mock, send, warm }) => {
      await warm(body());
      const failures = [await failureOf(send(body(), { signal: AbortSignal.abort() }))];
      for (const hook of ["beforeBody", "respond"]) {
        const controller = new AbortController();
        mock[hook] = () => (controller.abort(), never());
        failures.push(await failureOf(send(body(), { signal: controller.signal })));
        mock[hook] = undefined;
      }
      let onClose;
      const closed = new Promise((resolve) => (onClose = resolve));
      mock.respond = inTurn((request, res) => {
        res.on("close", onClose);
        res.writeHead(200, { "content-type": "text/event-stream" }).write(renderReply(request).pieces[0]);
      });
      const resource = client.messages ?? client.chat.completions;
      for await (const _ of await resource.create(body({ stream: true }))) break;
      await closed;
      await send(body());
      return failures;
    });
    expect(result.map((failure) => failure.class)).toEqual(Array(3).fill("APIUserAbortError"));
  });

  test("times out", async () => {
    const { result } = await differential(target, { ...once, wire: () => null }, async ({ mock, send, warm }) => {
      await warm(body());
      mock.beforeBody = never;
      return failureOf(send(body(), { timeout: 50 }));
    });
    expect(result.class).toBe("APIConnectionTimeoutError");
  });

  test("takes an answer that comes before the upload has ended", async () => {
    const { result } = await differential(target, bytes, async ({ mock, send, warm }) => {
      await warm(body());
      mock.beforeBody = inTurn((req, res) => (status(413)(req, res), void req.resume()));
      return [await failureOf(send(body())), await send(body({ model: "another" }))];
    });
    expect(result[0].status).toBe(413);
  });

  test("fails where the provider hangs up during the upload, and recovers", async () => {
    const { result } = await differential(target, { ...once, sent: "bytes" }, async ({ mock, send, warm }) => {
      await warm(body());
      mock.beforeBody = (req) => req.socket.destroy();
      // Whether the write or the read notices first is a race, so the causes are not compared.
      const { class: name } = await failureOf(send(body()));
      mock.beforeBody = undefined;
      return [name, await send(body())];
    });
    expect(result[0]).toBe("APIConnectionError");
  });

  /** Each runtime's own way to trust a certificate and to use a proxy. */
  async function fetchOptions({ ca, proxy }) {
    if (runtime === "bun") return { tls: { ca }, proxy };
    if (runtime === "deno") return { client: Deno.createHttpClient({ caCerts: [ca], proxy: proxy && { url: proxy } }) };
    const { Agent, ProxyAgent } = await import("undici");
    return { dispatcher: proxy ? new ProxyAgent({ uri: proxy, requestTls: { ca } }) : new Agent({ connect: { ca } }) };
  }

  test("speaks TLS", async () => {
    const client = { fetchOptions: await fetchOptions({ ca: (await loopbackCertificate()).cert }) };
    await differential(target, { ...bytes, client, mock: { tls: true } }, async ({ send, warm }) =>
      send(await warm(body())),
    );
  });

  test("goes through a proxy", async () => {
    const proxy = await startProxy();
    const client = { fetchOptions: await fetchOptions({ ca: (await loopbackCertificate()).cert, proxy: proxy.url }) };
    const { result } = await differential(target, { ...bytes, client, mock: { tls: true } }, async ({ send, warm }) => {
      await warm(body());
      const before = proxy.uploaded;
      await send(body());
      return proxy.uploaded - before > size * 0.95;
    });
    expect(result).toBe(true);
  });
});

test("Azure's key still follows no redirect", async () => {
  const { requests } = await differential(azure, bytes, async ({ mock, send, warm }) => {
    const body = await warm();
    mock.respond = status(307, { location: "/moved" });
    return failureOf(send(body));
  });
  expect(requests).toHaveLength(1);
});

/** A proxy that tunnels to loopback ports, and counts the bytes that go up. */
async function startProxy() {
  const sockets = [];
  const server = http.createServer().on("connect", (req, client) => {
    const upstream = net.connect(Number(req.url.split(":")[1]), "127.0.0.1", () => {
      client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      client
        .on("data", (chunk) => (proxy.uploaded += chunk.length))
        .pipe(upstream)
        .pipe(client);
    });
    for (const socket of [client, upstream]) sockets.push(socket.on("error", () => {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (sockets.forEach((socket) => socket.destroy()), void server.close()));
  const proxy = { url: `http://127.0.0.1:${server.address().port}`, uploaded: 0 };
  return proxy;
}
