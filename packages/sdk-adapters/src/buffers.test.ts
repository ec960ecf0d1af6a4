// A request is written into a buffer that later requests use again. None of them may find another's bytes.
import { createBodyCache } from "@reprise/body-cache";
import { WrittenBody } from "@reprise/body-cache/internal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { adaptClient } from "./index.ts";
import { inTurn, startMock, status } from "./testing/differential.ts";
import { runtime } from "./testing/runtime.ts";
import { chat } from "./testing/targets.ts";

const bodyOf = (letter, size) => ({ model: "mock", messages: [{ role: "user", content: letter.repeat(size) }] });
/** With no room in the cache, all of each body lies in a borrowed buffer. */
const connect = (mock, options) =>
  adaptClient(chat.connect(mock.url, options), { cache: createBodyCache({ maxBytes: 0 }) });
const isWhole = (bytes, body) => bytes.equals(Buffer.from(JSON.stringify(body)));

describe.for([40_000, 300_000, 12_000_000])("a body of %i bytes", (size) => {
  /** Sends other requests of the same size, which would be given the same buffer. */
  async function overwrite() {
    const client = connect(await startMock());
    await Promise.all(["x", "y"].map((letter) => chat.create(client, bodyOf(letter, size))));
  }
  const body = bodyOf("a", size);

  test("stays whole among overlapping requests", async () => {
    const mock = await startMock();
    const client = connect(mock);
    const bodies = ["a", "b", "c"].map((letter) => bodyOf(letter, size));
    for (let round = 0; round < 2; round++) await Promise.all(bodies.map((one) => chat.create(client, one)));
    expect(mock.requests.filter((request) => bodies.some((one) => isWhole(request.body, one)))).toHaveLength(6);
  });

  test.for([307, 500])("is sent whole again after a late %i", async (code) => {
    const mock = await startMock();
    mock.respond = inTurn(
      async (request, res) => (await overwrite(), status(code, { location: "/moved" })(request, res)),
    );
    await chat.create(connect(mock), body);
    expect(mock.requests.map((request) => isWhole(request.body, body))).toEqual([true, true]);
  });

  test.for(["answered", "aborted"])("is not overwritten when it was %s before its upload ended", async (end) => {
    const mock = await startMock();
    const controller = new AbortController();
    let upload;
    mock.beforeBody = (req, res) => {
      upload = req.on("error", () => {});
      if (end === "aborted") controller.abort();
      else res.writeHead(200, { "content-type": "text/event-stream" }).write(": begun\n\n");
      return new Promise(() => {});
    };
    const call = connect(mock).chat.completions.create({ ...body, stream: true }, { signal: controller.signal });
    // Some runtimes hold the answer back until the upload has ended.
    await Promise.race([call.catch(() => {}), vi.waitUntil(() => upload).then(overwrite)]);
    await vi.waitUntil(() => upload);
    await overwrite();
    const chunks = [];
    await new Promise((resolve) => {
      if (upload.destroyed) resolve();
      upload
        .on("data", (chunk) => chunks.push(chunk))
        .on("end", resolve)
        .on("close", resolve);
    });
    const received = Buffer.concat(chunks);
    expect(received.includes("xx") || received.includes("yy")).toBe(false);
    if (end === "answered") expect(isWhole(received, { ...body, stream: true })).toBe(true);
    controller.abort();
  });

  test.runIf(runtime === "node").for(["an interceptor", "a diagnostics channel"])(
    "stays as it was for %s that keeps it",
    async (keeper) => {
      const { Agent } = await import("undici");
      const kept = [];
      async function* tap(chunks) {
        for await (const chunk of chunks) yield (kept.push(chunk), chunk);
      }
      let dispatcher = new Agent();
      const channels = await import("node:diagnostics_channel");
      const mock = await startMock();
      const keep = ({ request, chunk }) => String(request.origin).startsWith(mock.url) && kept.push(chunk);
      if (keeper === "an interceptor") {
        dispatcher = dispatcher.compose(
          (next) => (options, handler) => next({ ...options, body: tap(options.body) }, handler),
        );
      } else {
        channels.subscribe("undici:request:bodyChunkSent", keep);
      }
      await chat.create(connect(mock, { fetchOptions: { dispatcher } }), body);
      channels.unsubscribe("undici:request:bodyChunkSent", keep);
      await overwrite();
      expect(isWhole(Buffer.concat(kept), body)).toBe(true);
    },
  );
});

test("one request after another is written into the same buffer", async () => {
  const buffers = new Map();
  const release = Object.getOwnPropertyDescriptor(WrittenBody.prototype, "release").value;
  const spy = vi.spyOn(WrittenBody.prototype, "release").mockImplementation(function () {
    // A request of an earlier test may end only now.
    if (this.byteLength > 100_000 && this.byteLength < 101_000) buffers.set(this, this.parts[0].buffer);
    release.call(this);
  });
  onTestFinished(() => spy.mockRestore());
  const client = connect(await startMock());
  for (let count = 0; count < 20; count++) await chat.create(client, bodyOf("a", 100_000));
  expect(buffers.size).toBe(20);
  // A collection may empty the pool now and then.
  expect(new Set(buffers.values()).size).toBeLessThan(8);
});

test.runIf(runtime === "node")(
  "what may still lie in the socket's queue when the upload has ended is never overwritten",
  async () => {
    const { Socket } = await import("node:net");
    const client = connect(await startMock());
    const write = vi.spyOn(Socket.prototype, "write");
    onTestFinished(() => write.mockRestore());
    for (const letter of ["a", "x", "y"]) await chat.create(client, bodyOf(letter, 40_000));
    const [first] = write.mock.calls.find(([chunk]) => chunk.length > 40_000);
    expect(isWhole(Buffer.from(first), bodyOf("a", 40_000))).toBe(true);
  },
);
