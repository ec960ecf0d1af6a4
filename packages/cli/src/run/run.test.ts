import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { agent, NODE, test } from "../fixture.ts";

describe.concurrent("run", () => {
  test("meters both SDKs with the keys of the environment, and records no key and no secret", async ({ place }) => {
    const sdk = (name) => `(await import(${JSON.stringify(import.meta.resolve(name))})).default`;
    const script = `
      const messages = [{ role: "user", content: "My environment has " + JSON.stringify(process.env) }];
      const [openai, anthropic] = [new (${sdk("openai")})(), new (${sdk("@anthropic-ai/sdk")})()];
      await openai.chat.completions.stream({ model: "gpt-5", messages }).finalContent();
      await openai.responses.create({ model: "gpt-5", input: messages });
      await anthropic.messages.stream({ model: "home-made", max_tokens: 9, messages }).finalText();
      process.stdout.write(new URL(process.env.OPENAI_BASE_URL).pathname.split("/")[2]);`;
    place.mock.respond = () => ({ usage: { inputTokens: 1e5, cachedInputTokens: 8e4, outputTokens: 1000 } });
    const { stdout, stderr, code } = await place.reprise(
      ["run", "--trace", "t.jsonl", "--", NODE, "--input-type=module", "-e", script],
      { more: { OPENAI_API_KEY: "KEY-1-made-up", ANTHROPIC_API_KEY: "KEY-2-made-up", OTHER_API_KEY: "KEY-3-made-up" } },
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
      ["/v1/chat/completions", "KEY-1-made-up"],
      ["/v1/responses", "KEY-1-made-up"],
      ["/v1/messages", "KEY-2-made-up"],
    ]);
    const trace = readFileSync(join(place.cwd, "t.jsonl"), "utf8");
    expect(trace).toContain("/s/[redacted]/openai");
    expect(trace + stderr).not.toMatch(new RegExp(`KEY-|${stdout}`));
  });

  test("finds a break, live and in the trace, of an agent with its own login", async ({ place }) => {
    const command = agent(`await ask("a"); await ask("b"); messages[0].content = "Be \\u009bkind."; await ask("c");`);
    const { stderr, code } = await place.reprise(["run", "--trace", "t.jsonl", "--fail-on-break", "--", ...command]);
    expect(code).toBe(123);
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
    expect(stderr).toMatch(/^mine\nreprise: No model call came through Reprise\.\nreprise: .*OPENAI_BASE_URL.*\n/);
    expect(code).toBe(7);
  });

  test("tells how to point a known agent here, also after a call that was no model call", async ({ place }) => {
    symlinkSync(NODE, join(place.cwd, "codex"));
    expect(
      (await place.reprise(["run", "--", "./codex", "-e", "fetch(process.env.OPENAI_BASE_URL + '/models')"])).stderr,
    ).toContain("-c openai_base_url={openai}");
  });

  test("names the trace in a form that a shell takes", async ({ place }) => {
    const { stderr } = await place.reprise(["run", "--trace", "it's $1.jsonl", "--", ...agent(`await ask("a")`)]);
    expect(stderr).toContain(String.raw`reprise report 'it'\''s $1.jsonl'`);
  });

  test("tells failed calls from none", async ({ place }) => {
    place.mock.respond = (_, res) => void res.writeHead(401).end("{}");
    const { stdout, stderr } = await place.reprise([
      "run",
      "--trace",
      "t.jsonl",
      ...agent(`console.log(await ask("a"))`),
    ]);
    expect(stdout).toBe("401\n");
    expect(stderr).toMatch(/1 failed[^]*401/);
    expect(readFileSync(join(place.cwd, "t.jsonl"), "utf8")).toMatch(/"call":1,.*"status":401/);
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

  test("stops at a cost, by the prices that it is given", async ({ place }) => {
    writeFileSync(join(place.cwd, "prices.json"), '{ "gpt-5": { "input": 100000, "output": 0 } }');
    const command = agent(`console.log([await ask("a"), await ask("b"), await ask("c")].join())`);
    expect(await place.reprise(["run", "--max-cost", "1.5", "--prices", "prices.json", ...command])).toMatchObject({
      stdout: "200,200,400\n",
      stderr: expect.stringMatching(/\$2\.00[^]*Stopped by --max-cost 1\.5\.\n$/),
      code: 124,
    });
  });

  test("stops once the cost is not known, and says why", async ({ place }) => {
    const command = agent(`console.log([await ask("a", { model: "home-made" }), await ask("b")].join())`);
    expect(await place.reprise(["run", "--max-cost", "100", ...command])).toMatchObject({
      stdout: "200,400\n",
      stderr: expect.stringMatching(/because the cost is not known\. home-made has no known price.*--prices/),
      code: 124,
    });
  });

  test("counts the calls that follow an alias or a variable in --via, each to its own URL", async ({ place }) => {
    const more = { OPENAI_API_BASE: `${place.mock.url}/alias/v1`, ROUTER: `${place.mock.url}/router/v1` };
    const command = agent(
      `for (const name of ["OPENAI_API_BASE", "ROUTER"]) await ask("a", { base: process.env[name] })`,
    );
    expect((await place.reprise(["run", "--via", "ROUTER", ...command], { more })).stderr).toContain("2 turns");
    expect(place.mock.requests.map(({ url }) => url)).toEqual([
      "/alias/v1/chat/completions",
      "/router/v1/chat/completions",
    ]);
  });

  test("points to --leave for AzureOpenAI, whose calls --via can still count", async ({ place }) => {
    const command = agent(`
      const { AzureOpenAI } = await import(${JSON.stringify(import.meta.resolve("openai"))});
      const client = new AzureOpenAI({ endpoint: process.env.ENDPOINT, apiKey: "k", apiVersion: "1" });
      await client.chat.completions.create({ model: "gpt-5", messages });`);
    const more = { ENDPOINT: place.mock.url };
    const { stderr } = await place.reprise(["run", ...command], { more });
    expect(stderr).toMatch(/Error: (baseURL and endpoint are mutually exclusive)[^]*"\1", add --leave openai/);
    expect(
      await place.reprise(["run", "--leave", "openai", "--via", "ENDPOINT", ...command], {
        more: { ...more, OPENAI_BASE_URL: undefined },
      }),
    ).toMatchObject({ code: 0, stderr: expect.stringContaining("reprise: 1 turn") });
  });

  test("is not stopped by a limit that is only reached", async ({ place }) => {
    expect(
      (await place.reprise(["run", "--max-turns", "1", "--fail-on-break", "--", ...agent(`await ask("a")`)])).code,
    ).toBe(0);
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
