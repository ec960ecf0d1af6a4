// These check the decision alone. Nothing here starts a server or connects.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentOf } from "./agent-of.ts";
import { choosePlan } from "./choose.ts";
import { pointAt } from "./point.ts";

const OPENAI = "https://api.openai.com/v1";
const ANTHROPIC = "https://api.anthropic.com";
const GEMINI = "https://generativelanguage.googleapis.com";
const SESSION = {
  OPENAI_BASE_URL: "session/openai/v1",
  ANTHROPIC_BASE_URL: "session/anthropic",
  GOOGLE_GEMINI_BASE_URL: "session/gemini",
};

function plan({ env = {}, command = ["agent"], files = {}, ...flags }) {
  const home = mkdtempSync(join(tmpdir(), "reprise-home-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text, { mode: 0o700 });
  }
  const surroundings = {
    command,
    env: { ...env, ...(env.PATH && { PATH: join(home, env.PATH) }) },
    home,
    cwd: join(home, "project"),
  };
  const chosen = choosePlan(surroundings, flags);
  const upstream = Object.fromEntries(chosen.destinations.map(({ provider, baseURL }) => [provider.name, baseURL]));
  return { upstream, ...chosen, ...pointAt(SESSION, chosen, surroundings) };
}

test.each([{}, { OPENAI_BASE_URL: "", ANTHROPIC_BASE_URL: " " }])("the SDKs' defaults are the upstreams: %j", (env) => {
  expect(plan({ env })).toMatchObject({
    upstream: { openai: OPENAI, anthropic: ANTHROPIC, gemini: GEMINI },
    notes: [],
  });
});

test("the user's base URLs are the upstreams, and nothing else in the environment changes", () => {
  const keys = { OPENAI_API_KEY: "k", AZURE_OPENAI_ENDPOINT: "https://azure.example" };
  const { upstream, env } = plan({
    env: { ...keys, OPENAI_BASE_URL: "https://gateway.example/api/", ANTHROPIC_BASE_URL: "https://other.example/v1" },
  });
  expect(upstream).toEqual({
    openai: "https://gateway.example/api/",
    anthropic: "https://other.example/v1",
    gemini: GEMINI,
  });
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
  expect(upstream).toEqual({ anthropic: ANTHROPIC, gemini: GEMINI });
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
  expect(plan({ files }).upstream).toEqual({ openai: OPENAI, gemini: GEMINI });
  expect(plan({ files, env: { ANTHROPIC_PROFILE: "other" } }).upstream.anthropic).toBe(ANTHROPIC);
});

test("a dotenv file with only keys, or with the default, is no doubt", () => {
  const files = {
    "project/.env": `OPENAI_API_KEY=k\nOPENAI_BASE_URL=${OPENAI}/\n# ANTHROPIC_BASE_URL=https://x.example`,
  };
  expect(plan({ files }).upstream).toEqual({ openai: OPENAI, anthropic: ANTHROPIC, gemini: GEMINI });
});

test("an alias is relayed from the environment, and named from a dotenv file", () => {
  const env = { OPENAI_BASE_URL: OPENAI, ANTHROPIC_BASE_URL: ANTHROPIC, OPENAI_API_BASE: "https://a.example" };
  expect(plan({ env, files: { ".env": "ANTHROPIC_API_BASE=https://b.example" } })).toMatchObject({
    via: { OPENAI_API_BASE: "https://a.example" },
    notes: [expect.stringMatching(/ANTHROPIC_API_BASE in .*\.env are not counted/)],
  });
});

test("a provider in --leave keeps its variables, with no note", () => {
  const env = { OPENAI_BASE_URL: "mine", OPENAI_API_BASE: "https://a.example" };
  expect(plan({ env, leave: ["openai"] })).toMatchObject({ env, notes: [] });
  expect(() => plan({ command: ["a", "{openai}"], leave: ["openai"] })).toThrow("Cannot fill in {openai}");
});

test("a variable in --via must hold a URL", () => {
  expect(() => plan({ via: ["MINE"] })).toThrow("Expected MINE to be an http or https URL, but it is not set.");
});

const chosen = { ".gemini/settings.json": '// Mine\n{ "security": { "auth": { "selectedType": "gemini-api-key" } } }' };
const installed = { env: { PATH: "bin", GEMINI_API_KEY: "k" }, files: { "bin/gemini": "" } };

test.each([
  ["it is the command and has chosen no login", { command: ["gemini"] }, "selectedType"],
  ["a script could start it with none chosen", installed, "selectedType"],
  [
    "its own dotenv file has a base URL",
    { files: { ...chosen, ".gemini/.env": "GOOGLE_GEMINI_BASE_URL=https://a.example" } },
    ".gemini/.env",
  ],
])("Gemini CLI gets no base URL when %s", (_, given, cause) => {
  const { env, notes } = plan(given);
  expect(env.GOOGLE_GEMINI_BASE_URL).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining(cause)]);
});

test.each([
  { command: ["gemini"], files: chosen },
  { command: ["gemini"], env: { GOOGLE_GENAI_USE_VERTEXAI: "true" } },
  { env: installed.env },
])("Gemini gets a base URL where that changes no login: %j", (given) => {
  expect(plan(given).env.GOOGLE_GEMINI_BASE_URL).toBe("session/gemini");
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
  ["pnpm dlx @earendil-works/pi-coding-agent", "registerProvider"],
  ["python agent.py codex", undefined],
])("an agent is known by its program: %s", (command, word) => {
  expect(agentOf(command.split(" "))?.hint).toEqual(word && expect.stringContaining(word));
});
