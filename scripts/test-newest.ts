// Fails when the newest SDKs or the newest Node have ended the fast path: ./dev test:newest
// Reprise leaves code that it does not know alone, so nothing else would fail. Users would only get slower.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { RequestReport } from "@reprise/interceptor";
import { manifests, tarballsFor } from "./packages/manifests.ts";
import { createProject } from "./packages/project.ts";
import { run } from "./run.ts";

const AI_SDK = ["ai", "@ai-sdk/openai", "@ai-sdk/anthropic", "@ai-sdk/google", "@ai-sdk/openai-compatible"];
const PACKAGES = ["openai", "@anthropic-ai/sdk", ...AI_SDK];

/** Sends one conversation in each way, three times with `intercept` and then once without, and prints the reports. */
const JOB = `
import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import Anthropic from "@anthropic-ai/sdk";
import { createBodyCache, intercept } from "@reprise/interceptor";
import { generateText, streamText } from "ai";
import OpenAI from "openai";

const messages = [{ role: "user", content: "A line, é.\\n".repeat(20_000) }];
const settings = { baseURL: process.env.OPENAI_BASE_URL, apiKey: "made-up" };
const generate = (model) => generateText({ model, messages });
const stream = (model) => streamText({ model, messages }).text;
const ways = {
  "openai chat": [() => new OpenAI(), (client) => client.chat.completions.create({ model: "mock", messages })],
  "openai Responses": [() => new OpenAI(), (client) => client.responses.create({ model: "mock", input: messages })],
  Anthropic: [() => new Anthropic(), (client) => client.messages.create({ model: "mock", max_tokens: 9, messages })],
  "ai, OpenAI chat": [() => createOpenAI(settings).chat("gpt-5"), generate],
  "ai, OpenAI Responses": [() => createOpenAI(settings)("gpt-5"), stream],
  "ai, Anthropic": [() => createAnthropic(settings)("claude-sonnet-4-5"), generate],
  "ai, Google": [() => createGoogle(settings)("gemini-2.5-pro"), stream],
  "ai, compatible": [() => createOpenAICompatible({ ...settings, name: "mock" })("mock"), stream],
};
const reports = {};
for (const [name, [connect, send]] of Object.entries(ways)) {
  const own = (reports[name] = []);
  const client = intercept(connect(), { cache: createBodyCache(), onRequest: (report) => own.push(report) });
  for (const sender of [client, client, client, connect()]) await send(sender);
}
console.log(JSON.stringify(reports));
`;

void test("the newest SDKs send bytes on the newest Node", async (context) => {
  const project = await createProject(context);
  const { folder, mock } = project;
  const umbrella = manifests.find(({ name }) => name === "@reprise/interceptor")!;
  const prefix = join(folder, "node");
  await Promise.all([
    project.install([...tarballsFor(umbrella), ...PACKAGES.map((name) => `${name}@latest`)]),
    run("micromamba", ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", "nodejs"]),
  ]);
  const node = join(prefix, "bin/node");
  context.diagnostic(`Node ${(await run(node, ["--version"])).trim()}`);
  for (const name of PACKAGES) {
    const manifest = readFileSync(join(folder, "node_modules", name, "package.json"), "utf8");
    context.diagnostic(`${name} ${JSON.parse(manifest).version}`);
  }

  // npm has asked the mock for the packages too.
  mock.requests.length = 0;
  writeFileSync(join(folder, "job.mjs"), JOB);
  const [output] = (await project.run(node, ["node", "job.mjs"])).split("\n");
  for (const [name, reports] of Object.entries(JSON.parse(output!) as Record<string, RequestReport[]>)) {
    const bodies = mock.requests.splice(0, 4).map(({ body }) => body);
    await context.test(name, () => {
      assert.deepEqual(
        reports.map(({ sent, reason }) => reason ?? sent),
        ["bytes", "bytes", "bytes"],
      );
      assert.ok(
        reports[2]!.reusedBytes > 0.99 * reports[2]!.byteLength,
        "The third request did not come from the cache",
      );
      assert.ok(
        bodies.every((body) => body.equals(bodies[3]!)),
        "The bodies differ from the plain client's",
      );
    });
  }
});
