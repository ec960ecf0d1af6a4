import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { startMockProvider } from "@reprise/mock-provider";
import { afterAll, describe, expect, test as base } from "vitest";

const NODE = process.execPath;
const REPRISE = [NODE, "--conditions=@reprise/source", join(import.meta.dirname, "bin.ts")];
const FIXTURE = join(import.meta.dirname, "../../trace/fixtures/version-1.jsonl");

// Most of a start from source goes into stripping types.
const NODE_COMPILE_CACHE = mkdtempSync(join(tmpdir(), "reprise-compiled-"));
afterAll(() => rmSync(NODE_COMPILE_CACHE, { recursive: true }));

/** Each test has its own folder and provider. Both base URLs always lead to that provider. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern.
  async place({}, use) {
    const mock = await startMockProvider();
    const cwd = mkdtempSync(join(tmpdir(), "reprise-cli-"));
    const env = {
      PATH: process.env.PATH,
      HOME: cwd,
      NODE_COMPILE_CACHE,
      OPENAI_BASE_URL: `${mock.url}/v1`,
      ANTHROPIC_BASE_URL: mock.url,
    };
    function start(args, { more = {}, input = "", through = [] } = {}) {
      const [program, ...rest] = [...through, ...REPRISE, ...args];
      const child = spawn(program, rest, { cwd, env: { ...env, ...more } });
      child.stdin.end(input);
      return child;
    }
    await use({ mock, cwd, start, reprise: (args, options) => finish(start(args, options)) });
    await mock.close();
    rmSync(cwd, { recursive: true });
  },
});

async function finish(child) {
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, code, signal };
}

/** A command that runs `script`, in which `ask(text)` adds a turn to one conversation and gives the HTTP status. */
const agent = (script) => [
  NODE,
  "--input-type=module",
  "-e",
  `const messages = [{ role: "system", content: "Be brief." }];
  async function ask(content) {
    messages.push({ role: "user", content });
    const body = JSON.stringify({ model: "gpt-5", messages });
    const headers = { authorization: "Bearer own-login" };
    const response = await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", headers, body });
    if (response.ok) messages.push((await response.json()).choices[0].message);
    return response.status;
  }
  ${script}`,
];
const READY = `console.log("ready"); setInterval(() => {}, 1000);`;

describe.concurrent("run", () => {
  test("meters both SDKs with the keys of the environment, and records no key and no secret", async ({ place }) => {
    const sdk = (name) => `(await import(${JSON.stringify(import.meta.resolve(name))})).default`;
    const script = `
      const messages = [{ role: "user", content: "My environment has " + process.env.OPENAI_BASE_URL }];
      const [openai, anthropic] = [new (${sdk("openai")})(), new (${sdk("@anthropic-ai/sdk")})()];
      await openai.chat.completions.stream({ model: "gpt-5", messages }).finalContent();
      await openai.responses.create({ model: "gpt-5", input: messages });
      await anthropic.messages.stream({ model: "home-made", max_tokens: 9, messages }).finalText();
      process.stdout.write(new URL(process.env.OPENAI_BASE_URL).pathname.split("/")[2]);`;
    place.mock.respond = () => ({ usage: { inputTokens: 1e5, cachedInputTokens: 8e4, outputTokens: 1000 } });
    const { stdout, stderr, code } = await place.reprise(
      ["run", "--trace", "t.jsonl", "--", NODE, "--input-type=module", "-e", script],
      { more: { OPENAI_API_KEY: "KEY-1", ANTHROPIC_API_KEY: "KEY-2" } },
    );
    expect(stderr).toMatch(/gpt-5 +2 +200,000 +160,000 +0 +80% +2,000 +\$0\.0900\nhome-made +1 .* -\n/);
    expect(stderr).toContain("No prefix break.");
    expect(code).toBe(0);
    expect(
      place.mock.requests.map(({ url, headers }) => [
        url,
        headers["x-api-key"] ?? headers.authorization.replace("Bearer ", ""),
      ]),
    ).toEqual([
      ["/v1/chat/completions", "KEY-1"],
      ["/v1/responses", "KEY-1"],
      ["/v1/messages", "KEY-2"],
    ]);
    const trace = readFileSync(join(place.cwd, "t.jsonl"), "utf8");
    expect(trace).toContain("/s/[redacted]/openai");
    expect(trace + stderr).not.toMatch(new RegExp(`KEY-|${stdout}`));
  });

  test("finds a break, live and in the trace, of an agent with its own login", async ({ place }) => {
    const command = agent(`await ask("a"); await ask("b"); messages[0].content = "Be \\u009bkind."; await ask("c");`);
    const { stderr } = await place.reprise(["run", "--trace", "t.jsonl", "--", ...command]);
    expect(stderr).toContain("1 prefix break\n  messages[0].content: turn 3");
    expect(place.mock.requests[0].headers.authorization).toBe("Bearer own-login");
    const { stdout } = await place.reprise(["report", "t.jsonl", "--json"]);
    expect(stdout).not.toContain("\u009b");
    expect(JSON.parse(stdout)).toMatchObject({
      turns: 3,
      usage: { inputTokens: 30, outputTokens: 15 },
      prefixBreaks: [
        {
          turn: 3,
          path: "messages[0].content",
          resentBytes: expect.any(Number),
          after: expect.stringContaining("\u009b"),
        },
      ],
    });
  });

  test("leaves the command its streams, flags, environment and exit code", async ({ place }) => {
    const script = `cat; echo " $1 $2 \${OPENAI_API_KEY-none} $OPENAI_BASE_URL"; echo mine >&2; exit 7`;
    const { stdout, stderr, code } = await place.reprise(["run", "sh", "-c", script, "sh", "--help", "url={openai}"], {
      input: "typed",
    });
    expect(stdout).toMatch(/^typed --help url=(http:\/\/127\.0\.0\.1:\d+\/s\/\S+\/openai\/v1) none \1\n$/);
    expect(stderr).toMatch(/^mine\nreprise: No model call came through Reprise\.\nreprise: .*OPENAI_BASE_URL.*\n$/);
    expect(code).toBe(7);
  });

  test("tells how to point a known agent here", async ({ place }) => {
    symlinkSync(NODE, join(place.cwd, "codex"));
    expect((await place.reprise(["run", "--", "./codex", "-e", "0"])).stderr).toContain("-c openai_base_url={openai}");
  });

  test("takes no flag for a trace's name that was left out", async ({ place }) => {
    expect(await place.reprise(["run", "--trace", "--", "true"])).toMatchObject({
      code: 2,
      stderr: "reprise: option '--trace <file>' argument '--' is invalid. Expected a file's name, such as t.jsonl.\n",
    });
  });

  test("names the trace in a form that a shell takes", async ({ place }) => {
    const { stderr } = await place.reprise(["run", "--trace", "it's $1.jsonl", "--", ...agent(`await ask("a")`)]);
    expect(stderr).toContain(String.raw`reprise report 'it'\''s $1.jsonl'`);
  });

  test.skipIf(!existsSync("/dev/full"))("keeps its exit codes when its output cannot be written", async ({ place }) => {
    const full = (stream) => ({ through: ["sh", "-c", `exec "$@" ${stream}>/dev/full`, "sh"] });
    expect(await place.reprise(["run", "--", "./missing"], full(2))).toMatchObject({ code: 127 });
    expect(await place.reprise(["report", FIXTURE], full(1))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^reprise: Could not write the report: ENOSPC.*\n$/),
    });
  });

  test("tells failed calls from none", async ({ place }) => {
    place.mock.respond = (_, res) => void res.writeHead(401).end("{}");
    const { stdout, stderr } = await place.reprise(["run", "--", ...agent(`console.log(await ask("a"))`)]);
    expect(stdout).toBe("401\n");
    expect(stderr).toBe("reprise: No model call succeeded: 1 came through Reprise, and failed upstream.\n");
  });

  test.for(["SIGINT", "SIGTERM", "SIGHUP"])("passes %s on, sums up, and dies of it too", async (name, { place }) => {
    const child = place.start(["run", "--", ...agent(`await ask("a"); ${READY}`)]);
    await once(child.stdout, "readable");
    child.kill(name);
    expect(await finish(child)).toMatchObject({ signal: name, stderr: expect.stringContaining("reprise: 1 turn") });
  });

  test("keeps serving a command that handles a signal", async ({ place }) => {
    const script = `process.on("SIGINT", async () => process.exit((await ask("last")) === 200 ? 3 : 4)); ${READY}`;
    const child = place.start(["run", "--", ...agent(script)]);
    await once(child.stdout, "readable");
    child.kill("SIGINT");
    expect((await finish(child)).code).toBe(3);
  });

  test("keeps what it had recorded when it is killed", async ({ place }) => {
    const command = agent(`await ask("a"); await ask("b"); process.kill(process.ppid, "SIGKILL");`);
    expect((await place.reprise(["run", "--trace", "t.jsonl", "--", ...command])).signal).toBe("SIGKILL");
    expect(JSON.parse((await place.reprise(["report", "--json", "t.jsonl"])).stdout).turns).toBe(2);
  });

  test.for([
    ["--max-turns", "2"],
    ["--max-total-tokens", "20"],
  ])("names the limit that stopped it: %s", async (flag, { place }) => {
    const command = agent(`console.log([await ask("a"), await ask("b"), await ask("c")].join())`);
    const { stdout, stderr, code } = await place.reprise(["run", ...flag, "--", ...command]);
    expect([stdout, code]).toEqual(["200,200,400\n", 124]);
    expect(stderr.endsWith(`reprise: Stopped by ${flag.join(" ")}.\n`)).toBe(true);
  });

  test("is not stopped by a limit that is only reached", async ({ place }) => {
    expect((await place.reprise(["run", "--max-turns", "1", "--", ...agent(`await ask("a")`)])).code).toBe(0);
  });

  test("ends a command that outlives its limit, even one that ignores the request", async ({ place }) => {
    const command = agent(`process.on("SIGTERM", () => console.log("asked")); await ask("a"); ${READY}`);
    expect(await place.reprise(["run", "--max-turns", "0", "--", ...command])).toMatchObject({
      stdout: "ready\nasked\n",
      stderr: "reprise: Stopped by --max-turns 0. The command was still running 5 s later, and was ended.\n",
      code: 124,
    });
  });

  test("goes on when the trace can grow no more, and says so", async ({ place }) => {
    const command = agent(`console.log([await ask("a"), await ask("b".repeat(99999)), await ask("c")].join())`);
    const through = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh"];
    const { stdout, stderr, code } = await place.reprise(["run", "--trace", "t.jsonl", "--", ...command], { through });
    expect([stdout, code]).toEqual(["200,200,200\n", 0]);
    expect(stderr).toMatch(/3 turns[^]*Could not write t\.jsonl: file too large\. It holds the first turn\./);
    expect(await place.reprise(["report", "t.jsonl"])).toMatchObject({
      stdout: expect.stringMatching(/gpt-5 +1 /),
      stderr: "reprise: t.jsonl ends in the middle of line 3, which is left out.\n",
      code: 0,
    });
  });
});

describe.concurrent("the command line", () => {
  test.for([
    ["run", 2, "missing required argument 'command'"],
    ["run --trac t -- true", 2, "unknown option '--trac' (Did you mean --trace?)"],
    ["run --max-turns 1.5 -- true", 2, "Expected a whole number"],
    ["walk", 2, "unknown command 'walk'"],
    ["run --trace t.jsonl -- no-such-agent", 127, "no-such-agent: command not found"],
    ["run -- ./mine", 126, "./mine: permission denied"],
    ["run --trace mine -- rm mine", 125, "mine exists already"],
    ["report t.jsonl", 1, "Could not read t.jsonl: no such file"],
    ["report mine", 1, "mine, line 1: this is not a Reprise trace"],
  ])("`%s` gets one line, and changes no file", async ([line, exitCode, message], { place }) => {
    writeFileSync(join(place.cwd, "mine"), "mine\n");
    const { stdout, stderr, code } = await place.reprise(line.split(" "));
    expect([stdout, code]).toEqual(["", exitCode]);
    expect(stderr).toMatch(/^reprise: .*\n$/);
    expect(stderr).toContain(message);
    expect(readFileSync(join(place.cwd, "mine"), "utf8")).toBe("mine\n");
    expect(existsSync(join(place.cwd, "t.jsonl"))).toBe(false);
  });

  test.for([
    ["--version", /^\d+\.\d+\.\d+\S*\n$/],
    ["--help", /run \[options\][^]*report \[options\]/],
    ["run --help", /--max-total-tokens[^]*\{openai\}/],
  ])("%s works", async ([line, pattern], { place }) => {
    expect(await place.reprise(line.split(" "))).toMatchObject({ stdout: expect.stringMatching(pattern), code: 0 });
  });

  test("a report into a pipe has no colour, whatever the environment asks for", async ({ place }) => {
    const { stdout } = await place.reprise(["report", FIXTURE], { more: { FORCE_COLOR: "1", CI: "true" } });
    expect(stdout).toContain("claude-sonnet-4-5");
    expect(stdout).not.toContain("\u001b");
  });

  test("a report whose reader has left ends quietly", async ({ place }) => {
    const child = place.start(["report", FIXTURE]);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });
});
