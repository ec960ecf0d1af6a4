// Replays a growing conversation through the real SDKs, with and without `intercept`, to a mock in another process.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import {
  ConversationFileError,
  longConversation,
  readConversation,
  spawnMockProvider,
  type ChatMessage,
} from "@reprise/mock-provider";
import { apis, growingBodies, type ApiDriver } from "./client/apis.ts";
import { contenders, digestOf } from "./client/contenders.ts";
import { costPerCall } from "./client/cost.ts";

const USAGE = "usage: ./dev demo [FILE]   (JSON Lines, one Chat Completions message on each line)";

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function chooseConversation(): ChatMessage[] {
  try {
    const { positionals } = parseArgs({ allowPositionals: true });
    if (positionals.length > 1) fail(USAGE);
    if (positionals[0] === undefined) return longConversation({ symbols: 0.04 });
    return readConversation(resolve(process.env.REPRISE_CALLER_DIR ?? ".", positionals[0]));
  } catch (error) {
    return fail(error instanceof ConversationFileError ? error.message : USAGE);
  }
}

/** A bar on a terminal, and a line for each step elsewhere. */
function showProgress(label: string, done: number, total: number): void {
  if (!process.stderr.isTTY) {
    if (done === total) console.error(`${label}: ${total} requests`);
  } else if (done === total) {
    process.stderr.write("\r\x1b[K");
  } else if (done % 10 === 1) {
    const bar = "#".repeat(Math.round((20 * done) / total)).padEnd(20, ".");
    process.stderr.write(`\r\x1b[K${bar} ${done}/${total} ${label}`);
  }
}

async function replay(api: ApiDriver, contender: "plain" | "reprise"): Promise<{ cpuMs: number; digests: string[] }> {
  const client = contenders[contender](api.connect(mock.url));
  const bodies = growingBodies(api, conversation);
  const digests: string[] = [];
  const { cpuMs } = await costPerCall(bodies, async (body) => {
    digests.push(await digestOf(api, client, body));
    showProgress(`${api.title}, ${contender === "plain" ? "plain" : "intercepted"}`, digests.length, bodies.length);
  });
  return { cpuMs, digests };
}

function printRow(title: string, ...cells: string[]): void {
  console.log(title.padEnd(26) + cells.map((cell) => cell.padStart(13)).join(""));
}

const conversation = chooseConversation();
const megabytes = (Buffer.byteLength(JSON.stringify(conversation)) / 1e6).toFixed(2);
console.log(`Replaying a conversation that grows to ${conversation.length} messages and ${megabytes} MB.\n`);

const mock = await spawnMockProvider({ digest: true });
const rows: Parameters<typeof printRow>[] = [];
for (const api of [apis.chat, apis.anthropic]) {
  const plain = await replay(api, "plain");
  const reprise = await replay(api, "reprise");
  const same = plain.digests.filter((digest, at) => digest && digest === reprise.digests[at]).length;
  if (same < plain.digests.length) process.exitCode = 1;
  const times = [plain, reprise].map(({ cpuMs }) => `${cpuMs.toFixed(2)} ms`);
  rows.push([
    api.title,
    ...times,
    `${(plain.cpuMs / reprise.cpuMs).toFixed(1)}×`,
    `${same} of ${plain.digests.length}`,
  ]);
}
await mock.close();

console.log();
printRow("CPU per request", "plain", "intercept", "gain", "same bytes");
for (const row of rows) printRow(...row);
if (process.exitCode) fail("\nThe provider did not get the same bytes.");

console.log("\nNow a small agent that breaks its own prompt cache, under `reprise run`:\n");
const example = fileURLToPath(new URL("../examples/prefix-break-report.ts", import.meta.url));
process.exitCode = spawnSync(process.execPath, [...process.execArgv, example], { stdio: "inherit" }).status ?? 1;
