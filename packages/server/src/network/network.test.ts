// Every proxy and upstream here is the test's own, on loopback.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { loopbackCertificate, startMockProvider } from "@reprise/mock-provider";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { rawRequest } from "../fixture.ts";
import { startServer } from "../index.ts";
import { proxyFor } from "./proxy-choice.ts";

const certificate = await loopbackCertificate();
const folder = mkdtempSync(join(tmpdir(), "reprise-network-"));
const SSL_CERT_FILE = join(folder, "0123abcd.0");
writeFileSync(SSL_CERT_FILE, `# The test's own\r\n${certificate.cert}`);
afterAll(() => rmSync(folder, { recursive: true }));

const ignore = () => {};

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

function tunnel(socket, port) {
  socket.on("error", ignore).pipe(net.connect(port, "127.0.0.1").on("error", ignore)).pipe(socket);
}

/** An HTTP proxy that notes what it is asked. With `refuses`, it wants a login. */
async function startProxy({ tls = false, refuses = false } = {}) {
  const seen = [];
  const note = ({ method, url, headers }) =>
    seen.push([method, url, atob(headers["proxy-authorization"]?.slice(6) ?? "")].join(" ").trim());
  const server = (tls ? https.createServer(certificate) : http.createServer())
    .on("request", (req, res) => {
      note(req);
      if (refuses) return void res.writeHead(407).end();
      const { "proxy-authorization": _, ...headers } = req.headers;
      req.pipe(http.request(req.url, { method: req.method, headers }, (answer) => answer.pipe(res)));
    })
    .on("connect", (req, socket) => {
      note(req);
      if (refuses) return void socket.end("HTTP/1.1 407 Login\r\n\r\n");
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      tunnel(socket, Number(req.url.split(":")[1]));
    });
  return { seen, host: await listen(server) };
}

/** Makes one model call through a server that has only these network settings. */
async function call(env, { tls = false, name = "127.0.0.1" } = {}) {
  for (const variable of Object.keys(process.env)) {
    if (/_proxy$|^SSL_CERT_|_CA_BUNDLE$/i.test(variable)) vi.stubEnv(variable, undefined);
  }
  for (const [variable, value] of Object.entries(env)) vi.stubEnv(variable, value);
  const [mock, server] = await Promise.all([startMockProvider({ tls }), startServer()]);
  try {
    const baseURL = mock.url.replace("127.0.0.1", name);
    const { url } = server.open({ upstream: { anthropic: { baseURL } } });
    const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: "x".repeat(200_000) }] });
    const answer = await rawRequest(url, "/anthropic/v1/messages", { method: "POST", agent: new http.Agent() }, body);
    const { error } = JSON.parse(await text(answer));
    const arrived = mock.requests.map((request) => [request.headers.host, String(request.body) === body]);
    expect(arrived).toEqual(error ? [] : [[new URL(baseURL).host, true]]);
    return { error: error?.message, host: new URL(baseURL).host };
  } finally {
    vi.unstubAllEnvs();
    await server.close();
    await mock.close();
  }
}

describe("a proxy", () => {
  test.each(["HTTP_PROXY", "all_proxy"])("in %s gets an http call whole, with its login", async (variable) => {
    const proxy = await startProxy();
    const { host } = await call({ [variable]: `me:p%40ss@${proxy.host}` });
    expect(proxy.seen).toEqual([`POST http://${host}/v1/messages me:p@ss`]);
  });

  test.each(["https_proxy", "ALL_PROXY"])("in %s tunnels an https call", async (variable) => {
    const proxy = await startProxy();
    const { host, error } = await call({ [variable]: `http://token@${proxy.host}`, SSL_CERT_FILE }, { tls: true });
    expect([error, proxy.seen]).toEqual([undefined, [`CONNECT ${host} token:`]]);
  });

  test.each([false, true])("may itself speak TLS (https upstream: %s)", async (tls) => {
    const proxy = await startProxy({ tls: true });
    const ALL_PROXY = `https://${proxy.host.replace("127.0.0.1", "localhost")}`;
    expect((await call({ ALL_PROXY, SSL_CERT_FILE }, { tls })).error).toBeUndefined();
    expect(proxy.seen).toHaveLength(1);
  });

  test.each([false, true])("may be SOCKS5 (https upstream: %s)", async (tls) => {
    const seen = [];
    const socks = net.createServer(async (socket) => {
      const next = async () => (await once(socket, "data"))[0];
      await next();
      socket.write(Uint8Array.of(5, 2));
      seen.push(String(await next()).endsWith("p@ss"));
      socket.write(Uint8Array.of(1, 0));
      const request = await next();
      seen.push(String(request.subarray(5, -2)));
      socket.write(Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
      tunnel(socket, request.readUInt16BE(request.length - 2));
    });
    const env = { ALL_PROXY: `socks5h://me:p%40ss@${await listen(socks)}`, SSL_CERT_FILE };
    expect((await call(env, { tls, name: "localhost" })).error).toBeUndefined();
    expect(seen).toEqual([true, "localhost"]);
  });

  test("is used neither for the other scheme nor for a range in NO_PROXY", async () => {
    const proxy = await startProxy();
    expect((await call({ http_proxy: proxy.host, SSL_CERT_FILE }, { tls: true })).error).toBeUndefined();
    expect((await call({ HTTPS_PROXY: proxy.host })).error).toBeUndefined();
    expect((await call({ HTTP_PROXY: proxy.host, NO_PROXY: "a.example, 127.0.0.0/8" })).error).toBeUndefined();
    expect(proxy.seen).toEqual([]);
  });

  test.each([false, true])("that refuses is named, and is not gone around (https upstream: %s)", async (tls) => {
    const { host } = await startProxy({ refuses: true });
    expect((await call({ ALL_PROXY: host }, { tls })).error).toBe(
      "Reprise got no whole answer from the upstream through the proxy in ALL_PROXY (the proxy answered 407).",
    );
  });

  test.each(["socks4://me:hunter2@127.0.0.1:1", "http://me:hunter2%@127.0.0.1:1", "http://"])(
    "like %s is refused without being quoted",
    async (ALL_PROXY) => {
      expect((await call({ ALL_PROXY })).error).toBe(
        "Expected ALL_PROXY to be an http, https or socks5 URL. Reprise does not go around a proxy.",
      );
    },
  );
});

// This checks the choice alone, and connects to nothing.
test.each([
  ["*", "https://a.example", true],
  ["A.example", "https://api.a.example", true],
  [".a.example", "https://a.example.", true],
  ["*.a.example", "https://api.a.example", true],
  ["a.example", "https://nota.example", false],
  ["a.example:443", "https://a.example", true],
  ["a.example:8443", "https://a.example", false],
  ["192.0.2.0/25", "http://192.0.2.127", true],
  ["192.0.2.0/25", "http://192.0.2.128", false],
  ["192.0.2.0/,192.0.2.0/99,2.1", "http://192.0.2.1", false],
  ["2001:db8::/32", "http://[2001:db8::1]:8000", true],
  ["::1", "http://[::1]", true],
  ["[::1]:81", "http://[::1]:81", true],
])("with NO_PROXY=%s, %s goes direct: %s", (NO_PROXY, url, isDirect) => {
  expect(proxyFor(new URL(url), { ALL_PROXY: "proxy.example", NO_PROXY }) === undefined).toBe(isDirect);
});

describe("a certificate", () => {
  test.each([{ SSL_CERT_FILE }, { SSL_CERT_DIR: folder }, { REQUESTS_CA_BUNDLE: SSL_CERT_FILE }])(
    "is trusted with %o",
    async (env) => expect((await call(env, { tls: true })).error).toBeUndefined(),
  );

  test("is refused otherwise, with advice", async () => {
    expect((await call({}, { tls: true })).error).toMatch(/SELF_SIGNED.*set SSL_CERT_FILE/);
  });

  test("file that is missing stops https calls only", async () => {
    const env = { SSL_CERT_FILE: join(folder, "none") };
    expect((await call(env, { tls: true })).error).toMatch(/^Expected SSL_CERT_FILE to name a readable file/);
    expect((await call(env)).error).toBeUndefined();
  });
});
