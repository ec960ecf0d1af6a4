import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, vi } from "vitest";
import { test } from "../../packages/cli/src/fixture.ts";
import { startServe } from "../../packages/cli/src/serve/fixture.ts";

const REPRISE_TOKEN = "made-up-token";
const KEYS = { OPENAI_API_KEY: "sk-made-up-0123456789", REPRISE_TOKEN };
// Halving finds 33 of the odd numbers within their games' 5, 6 or 7 guesses.
const EXPECTED = "50 games: 33 won, 17 stopped by their limit\n268 turns, 536 messages read back\n";

function needs(context, program) {
  if (!spawnSync(program, ["-V"]).error) return;
  if (process.env.CI) throw new Error(`Expected ${program} on the PATH`);
  context.skip(`${program} is not installed`);
}

/** A model that halves the range. It answers nobody until all 50 games have asked, so they must run at once. */
function playHalving(mock) {
  let open;
  const allAsked = new Promise((resolve) => (open = resolve));
  mock.respond = async ({ body }) => {
    if (mock.requests.length === 50) open();
    await allAsked;
    let [low, high] = [1, 100];
    for (const { content } of JSON.parse(body).messages) {
      if (content === "higher") low = ((low + high) >> 1) + 1;
      if (content === "lower") high = ((low + high) >> 1) - 1;
    }
    return { text: String((low + high) >> 1) };
  };
}

async function runExample(REPRISE_URL) {
  const env = { PATH: process.env.PATH, REPRISE_URL, REPRISE_TOKEN };
  return (await promisify(execFile)("python3", [join(import.meta.dirname, "rollouts.py")], { env })).stdout;
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

test("Python plays 50 games at once, each with its own limit and trace", async ({ place, skip }) => {
  needs({ skip }, "python3");
  playHalving(place.mock);
  const { url } = await startServe(place, ["--traces", "traces"], KEYS);
  expect(await runExample(url)).toBe(EXPECTED);
  expect(readdirSync(join(place.cwd, "traces"))).toHaveLength(50);
});

test("and the same on two instances behind nginx", async ({ place, skip, onTestFinished }) => {
  for (const program of ["python3", "nginx"]) needs({ skip }, program);
  playHalving(place.mock);
  const ports = await freePorts(3);
  const url = `http://127.0.0.1:${ports[0]}`;
  await Promise.all(
    ["a", "b"].map((name, at) =>
      startServe(place, ["--port", String(ports[at + 1]), "--public-url", `${url}/${name}`, "--traces", name], KEYS),
    ),
  );
  const site = readFileSync(join(import.meta.dirname, "nginx.conf"), "utf8").replace(
    /:400(\d)/g,
    (_, at) => `:${ports[at]}`,
  );
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  // As root, nginx looks for a group that not every system has.
  const user = process.getuid?.() === 0 ? "user root;" : "";
  const path = join(place.cwd, "nginx.conf");
  writeFileSync(
    path,
    `${user} daemon off; master_process off; pid pid; error_log stderr; events {} http { access_log off; ${folders.join(" ")}\n${site} }`,
  );
  const nginx = spawn("nginx", ["-p", place.cwd, "-c", path, "-e", "stderr"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  onTestFinished(() => void nginx.kill());
  await vi.waitFor(async () => expect((await fetch(`${url}/sessions`)).status).toBe(401), { timeout: 10_000 });

  expect(await runExample(url)).toBe(EXPECTED);
  const counts = ["a", "b"].map((name) => readdirSync(join(place.cwd, name)).length);
  expect([counts[0] + counts[1], counts.includes(0)]).toEqual([50, false]);
});
