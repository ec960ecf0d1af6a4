import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

/** With an environment of its own, so that no key, base URL or tracing setting of this machine applies. */
const run = (script) =>
  execFileSync(process.execPath, ["--conditions=@reprise/source", join(import.meta.dirname, script)], {
    env: { MASTRA_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" },
    encoding: "utf8",
  });

/** An agent's answer, then its six requests, of which the last reused most of its bytes. */
const ending = (name, path) =>
  new RegExp(
    `${name}: The build fails in emit.ts.\n(  ${path} .*\n){5}  ${path} +\\d+ KB  bytes \\(([5-9]\\d|100)% reused\\)\n`,
  );

test("LangChain sends cached bytes to both providers", () => {
  const output = run("langchain.ts");
  expect(output).toMatch(ending("ChatOpenAI", "/chat/completions"));
  expect(output).toMatch(ending("ChatOpenAI", "/responses"));
  expect(output).toMatch(ending("ChatAnthropic", "/v1/messages"));
});

test("@openai/agents sends cached bytes", () => {
  expect(run("openai-agents.ts")).toMatch(ending("Coder", "/responses"));
});

test("the AI SDK sends cached bytes, for a model and for a provider", () => {
  const output = run("ai-sdk.ts");
  expect(output).toMatch(ending("generateText", "/v1/messages"));
  expect(output).toMatch(ending("streamText", "/v1/responses"));
});

test("Mastra sends cached bytes", () => {
  const output = run("mastra.ts");
  expect(output).toMatch(ending("generate", "/v1/messages"));
  expect(output).toMatch(ending("stream", "/v1/messages"));
});

test("pi's library sends cached bytes", () => {
  expect(run("pi.ts")).toMatch(ending("pi", "/chat/completions"));
});
