import assert from "node:assert/strict";
import type { RequestReport } from "@reprise/interceptor";
import type { Project } from "./project.ts";

/** How each SDK is asked for an answer's text. */
const CALLS = {
  openai: `(await client.chat.completions.create({ model: "mock", messages })).choices[0].message.content`,
  "@anthropic-ai/sdk": `(await client.messages.create({ model: "mock", max_tokens: 9, messages })).content
    .map((block) => (block.type === "text" ? block.text : "")).join("")`,
};

export type Sdk = keyof typeof CALLS;
export const sdks = Object.keys(CALLS) as Sdk[];

const TURNS = 4;
/** How many model calls one run of the job makes. */
export const JOB_CALLS = 2 * TURNS;

/** One growing conversation, each turn sent by a plain client and then by an intercepted one. */
function source(umbrella: string, sdk: Sdk): string {
  return `import { intercept, type RequestReport } from "${umbrella}";
import Client from "${sdk}";

async function main() {
  const reports: RequestReport[] = [];
  const intercepted = intercept(new Client(), { onRequest: (report) => reports.push(report) });
  // @ts-expect-error If the umbrella's types were lost, this would be allowed.
  intercepted.missing;
  const messages = [{ role: "user" as const, content: "A line, é.\\n".repeat(20_000) }];
  const answers: (string | null)[] = [];
  for (let turn = 1; turn <= ${TURNS}; turn++) {
    messages.push({ role: "user", content: "Question " + turn });
    for (const client of [new Client(), intercepted]) answers.push(${CALLS[sdk]});
  }
  console.log(JSON.stringify({ reports, answers }));
}
main();
`;
}

/**
 * Compiles the main job to `job.mjs`, which imports, and `job.cjs`, which requires. Each must get its answers and take
 * the bytes path, with the plain SDK's bytes.
 */
export async function checkMainJob(project: Project, umbrella: string, sdk: Sdk): Promise<void> {
  await project.compile("job", source(umbrella, sdk), "node");
  project.mock.respond = () => ({ text: "Because." });
  for (const node of project.nodes) {
    for (const file of ["job.mjs", "job.cjs"]) {
      project.mock.requests.length = 0;
      const output = await project.run(node, ["node", file]);
      const { reports, answers } = JSON.parse(output) as { reports: RequestReport[]; answers: string[] };
      assert.deepEqual(answers, Array(JOB_CALLS).fill("Because."));

      const bodies = project.mock.requests.map(({ body }) => body);
      for (let at = 0; at < JOB_CALLS; at += 2) assert.ok(bodies[at]!.equals(bodies[at + 1]!), "The bodies differ");
      const { sent, byteLength, reusedBytes } = reports.at(-1)!;
      assert.deepEqual({ sent, byteLength }, { sent: "bytes", byteLength: bodies.at(-1)!.length });
      assert.ok(reusedBytes > 0.99 * byteLength, `Only ${reusedBytes} of ${byteLength} bytes were reused`);
    }
  }
}
