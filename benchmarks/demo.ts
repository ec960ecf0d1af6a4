// Replays conversations through the real SDKs, with and without `intercept`, to a mock in another process.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import {
  ConversationFileError,
  longConversation,
  readConversation,
  sampleConversation,
  spawnMockProvider,
  type ChatMessage,
} from "@reprise/mock-provider";
import { apis, growingBodies, type ApiDriver } from "./client/apis.ts";
import { contenders, digestOf } from "./client/contenders.ts";
import { serviceCpu, serviceTurns, type ServiceTurn } from "./client/service.ts";

const USAGE = "usage: ./dev demo [FILE]   (Chat Completions messages, as a JSON array or as JSON Lines)";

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

type Contender = "plain" | "reprise";

interface Comparison {
  cpuMs: Record<Contender, number>;
  same: number;
  requests: number;
}

/** A short conversation is replayed until there are this many requests, since a few would only measure noise. */
const MIN_REQUESTS = 200;
const CROWD = 100;

/**
 * Sends the same requests through a plain client and an intercepted one. They take turns in blocks, and each goes first
 * in every other block, so that neither is the one that warms the code up or meets a busy moment.
 */
async function compare(api: ApiDriver, turns: readonly ServiceTurn[]): Promise<Comparison> {
  const totals = { plain: 0, reprise: 0 };
  const digests: Record<Contender, string[]> = { plain: [], reprise: [] };
  const rounds = Math.ceil(MIN_REQUESTS / turns.length);
  for (let round = 0; round < rounds; round++) {
    const clients = { plain: api.connect(mock.url), reprise: contenders.reprise(api.connect(mock.url)) };
    const ordered = round % 2 === 0 ? clients : { reprise: clients.reprise, plain: clients.plain };
    const cpu = await serviceCpu(api, ordered, turns, async (name, body) => {
      digests[name].push(await digestOf(api, clients[name], body));
    });
    for (const name of ["plain", "reprise"] as const) totals[name] += cpu[name] / rounds;
  }
  const same = digests.plain.filter((digest, at) => digest && digest === digests.reprise[at]).length;
  return { cpuMs: totals, same, requests: digests.plain.length };
}

async function show(title: string, turnsOf: (api: ApiDriver) => ServiceTurn[]): Promise<void> {
  console.log(`${title}\n`);
  printRow("CPU per request", "plain", "intercept", "gain", "same bytes");
  for (const api of [apis.chat, apis.anthropic]) {
    const { cpuMs, same, requests } = await compare(api, turnsOf(api));
    const [plain, reprise] = [cpuMs.plain, cpuMs.reprise];
    printRow(
      api.title,
      `${plain.toFixed(2)} ms`,
      `${reprise.toFixed(2)} ms`,
      `${(plain / reprise).toFixed(1)}×`,
      `${same} of ${requests}`,
    );
    if (same < requests) fail("\nThe provider did not get the same bytes.");
  }
  console.log();
}

function printRow(title: string, ...cells: string[]): void {
  console.log(title.padEnd(26) + cells.map((cell) => cell.padStart(13)).join(""));
}

const conversation = chooseConversation();
const bytes = Buffer.byteLength(JSON.stringify(conversation));
const sizeText = (size: number): string =>
  size < 1e5 ? `${(size / 1e3).toFixed(1)} KB` : `${(size / 1e6).toFixed(2)} MB`;
const mock = await spawnMockProvider({ digest: true });

// A runtime compiles code only once it has run for a while. Until then, whichever client goes first would seem slower.
for (const api of [apis.chat, apis.anthropic]) {
  await compare(
    api,
    growingBodies(api, sampleConversation({ messages: 60, symbols: 0.04 })).map((body) => () => body),
  );
}

await show(`One conversation that grows to ${conversation.length} messages and ${sizeText(bytes)}:`, (api) =>
  growingBodies(api, conversation).map((body) => () => body),
);
const size = Math.min(bytes, 500_000);
await show(
  `${CROWD} conversations of about ${sizeText(size)}, each parsed anew for every turn, in random order:`,
  (api) => serviceTurns(api, conversation, { conversations: CROWD, bytes: [size / 2, 1.5 * size], turns: 3 }),
);
await mock.close();

console.log("Now a small agent that breaks its own prompt cache, under `reprise run`:\n");
const example = fileURLToPath(new URL("../examples/prefix-break-report.ts", import.meta.url));
process.exitCode = spawnSync(process.execPath, [...process.execArgv, example], { stdio: "inherit" }).status ?? 1;
