// These check the decision alone. Nothing here starts a server or connects.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentOf } from "./agents.ts";
import { chooseRoutes, pointAt } from "./routes.ts";

const OPENAI = "https://api.openai.com/v1";
const ANTHROPIC = "https://api.anthropic.com";
const SESSION = { OPENAI_BASE_URL: "session/openai/v1", ANTHROPIC_BASE_URL: "session/anthropic" };

function plan({ env = {}, command = ["agent"], files = {} }) {
  const home = mkdtempSync(join(tmpdir(), "reprise-home-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const surroundings = { command, env, home, cwd: join(home, "project") };
  const { routes, notes } = chooseRoutes(surroundings);
  const upstream = Object.fromEntries(routes.map(({ provider, baseURL }) => [provider, baseURL]));
  return { upstream, notes, ...pointAt(SESSION, routes, surroundings) };
}

test.each([{}, { OPENAI_BASE_URL: "", ANTHROPIC_BASE_URL: " " }])("the SDKs' defaults are the upstreams: %j", (env) => {
  expect(plan({ env })).toMatchObject({ upstream: { openai: OPENAI, anthropic: ANTHROPIC }, notes: [] });
});

test("the user's base URLs are the upstreams, and nothing else in the environment changes", () => {
  const keys = { OPENAI_API_KEY: "k", AZURE_OPENAI_ENDPOINT: "https://azure.example" };
  const { upstream, env } = plan({
    env: { ...keys, OPENAI_BASE_URL: "https://gateway.example/api/", ANTHROPIC_BASE_URL: "https://other.example/v1" },
  });
  expect(upstream).toEqual({ openai: "https://gateway.example/api/", anthropic: "https://other.example/v1" });
  expect(env).toEqual({ ...keys, ...SESSION });
});

test.each([
  ["AZURE_OPENAI_ENDPOINT in the environment", { env: { AZURE_OPENAI_ENDPOINT: "https://azure.example" } }],
  ["AZURE_OPENAI_API_KEY in the environment", { env: { AZURE_OPENAI_API_KEY: "SECRET" } }],
  ["OPENAI_API_BASE in the environment", { env: { OPENAI_API_BASE: "https://gateway.example" } }],
  ["project/.env ", { files: { "project/.env": "\ufeffOPENAI_BASE_URL='https://gateway.example'\r\n" } }],
  ["AZURE_OPENAI_ENDPOINT in /", { files: { ".env": "export AZURE_OPENAI_ENDPOINT=https://azure.example" } }],
])("calls that may be meant for another provider are left alone: %s", (cause, given) => {
  const { upstream, env, notes } = plan(given);
  expect(upstream).toEqual({ anthropic: ANTHROPIC });
  expect(env.OPENAI_BASE_URL).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining(cause)]);
  expect(notes[0]).not.toContain("SECRET");
  expect(() => plan({ ...given, command: ["agent", "{openai}"] })).toThrow(/Cannot tell where.*Set OPENAI_BASE_URL/);
});

test("so are those of an Anthropic profile with a base URL", () => {
  const files = {
    ".config/anthropic/active_config": "work\n",
    ".config/anthropic/configs/work.json": '{"base_url":"https://gateway.example"}',
  };
  expect(plan({ files }).upstream).toEqual({ openai: OPENAI });
  expect(plan({ files, env: { ANTHROPIC_PROFILE: "other" } }).upstream.anthropic).toBe(ANTHROPIC);
});

test("a dotenv file with only keys, or with the default, is no doubt", () => {
  const files = {
    "project/.env": `OPENAI_API_KEY=k\nOPENAI_BASE_URL=${OPENAI}/\n# ANTHROPIC_BASE_URL=https://x.example`,
  };
  expect(plan({ files }).upstream).toEqual({ openai: OPENAI, anthropic: ANTHROPIC });
});

test("Codex goes where its kind of login belongs", () => {
  const command = ["codex", "-c", "openai_base_url={openai}"];
  const login = (mode) => ({ ".codex/auth.json": JSON.stringify({ auth_mode: mode }) });
  const chatgpt = plan({ command, files: login("chatgpt") });
  expect(chatgpt.upstream.openai).toBe("https://chatgpt.com/backend-api/codex");
  expect(chatgpt.command[2]).toBe("openai_base_url=session/openai/v1");
  expect(chatgpt.env.OPENAI_BASE_URL).toBeUndefined();
  expect(plan({ command, files: login("apikey") }).upstream.openai).toBe(OPENAI);
  expect(plan({ command, files: login("chatgpt"), env: { CODEX_API_KEY: "k" } }).upstream.openai).toBe(OPENAI);
});

test.each(["localhost:4000", "https://me:secret@gateway.example"])("a base URL like %s is refused unquoted", (url) => {
  expect(() => plan({ env: { OPENAI_BASE_URL: url } })).toThrow(
    /^Expected OPENAI_BASE_URL to be an http or https URL with no user name or password\.$/,
  );
});

test("behind a proxy, the command reaches the session directly", () => {
  const { env } = plan({ env: { http_proxy: "http://proxy.example", no_proxy: ".example" } });
  expect(env).toMatchObject({ NO_PROXY: ".example,127.0.0.1", no_proxy: ".example,127.0.0.1" });
});

test.each([
  ["/usr/local/bin/claude -p pi", "settings.json"],
  ["npx -y @openai/codex@latest exec", "openai_base_url"],
  ["env A=b/c opencode run", "--model"],
  ["pnpm dlx @mariozechner/pi-coding-agent", "registerProvider"],
  ["python agent.py codex", undefined],
])("an agent is known by its program: %s", (command, word) => {
  expect(agentOf(command.split(" "))?.hint).toEqual(word && expect.stringContaining(word));
});
