// What the tests of the command share. It is no part of the build.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type MockProvider, startMockProvider } from "@reprise/mock-provider";
import { test as base } from "vitest";

export const NODE = process.execPath;
const REPRISE = [NODE, "--conditions=@reprise/source", join(import.meta.dirname, "bin.ts")];
// Most of a start from source goes into stripping types.
const NODE_COMPILE_CACHE = join(import.meta.dirname, "../node_modules/.cache/compiled");

interface StartOptions {
  /** Variables to add. */
  more?: Record<string, string | undefined>;
  input?: string;
  /** A command that is given Reprise's own as its last arguments. */
  through?: string[];
}

interface Finished {
  stdout: string;
  stderr: string;
  code: number | null;
  signal: string | null;
}

export interface Place {
  mock: MockProvider;
  cwd: string;
  /** Starts the command in a process group of its own, which is killed when the test ends. */
  start: (args: string[], options?: StartOptions) => ChildProcessWithoutNullStreams;
  reprise: (args: string[], options?: StartOptions) => Promise<Finished>;
}

export async function finish(child: ChildProcessWithoutNullStreams): Promise<Finished> {
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, code, signal };
}

/** Each test has its own folder and provider. Every base URL leads to that provider. */
export const test = base.extend<{ place: Place }>({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern.
  async place({}, use) {
    const mock = await startMockProvider();
    const cwd = mkdtempSync(join(tmpdir(), "reprise-cli-"));
    const env = {
      PATH: process.env.PATH,
      HOME: cwd,
      TMPDIR: cwd,
      NODE_COMPILE_CACHE,
      OPENAI_BASE_URL: `${mock.url}/v1`,
      ANTHROPIC_BASE_URL: mock.url,
      GOOGLE_GEMINI_BASE_URL: mock.url,
    };
    const children: ChildProcessWithoutNullStreams[] = [];
    const start: Place["start"] = (args, { more = {}, input = "", through = [] } = {}) => {
      const [program, ...rest] = [...through, ...REPRISE, ...args];
      const child = spawn(program!, rest, { cwd, env: { ...env, ...more }, detached: true });
      child.stdin.end(input);
      children.push(child);
      return child;
    };
    await use({ mock, cwd, start, reprise: (args, options) => finish(start(args, options)) });
    for (const { pid, exitCode, signalCode } of children) {
      if (exitCode === null && signalCode === null) process.kill(-pid!, "SIGKILL");
    }
    await mock.close();
    rmSync(cwd, { recursive: true });
  },
});

/** A command that runs `script`, in which `ask(text)` adds a turn to one conversation and gives the HTTP status. */
export const agent = (script: string): string[] => [
  NODE,
  "--input-type=module",
  "-e",
  `const messages = [{ role: "system", content: "Be brief." }];
  async function ask(content, { base = process.env.OPENAI_BASE_URL, model = "gpt-5" } = {}) {
    messages.push({ role: "user", content });
    const headers = { authorization: "Bearer own-login" };
    const response = await fetch(base + "/chat/completions", { method: "POST", headers, body: JSON.stringify({ model, messages }) });
    if (response.ok) messages.push((await response.json()).choices[0].message);
    return response.status;
  }
  ${script}`,
];

/** The end of a script that says so, and then waits to be ended. */
export const READY = `console.log("ready"); setInterval(() => {}, 1000);`;
