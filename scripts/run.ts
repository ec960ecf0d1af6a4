import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import process from "node:process";

/** The repository's root. */
export const root = dirname(import.meta.dirname);

/** The TypeScript compiler, as a script for Node. */
export const tsc = join(root, "node_modules/@typescript/native/bin/tsc");

/** Runs a command, and gives its standard output followed by its standard error. Rejects, with both, if it fails. */
export function run(command: string, args: string[], cwd = root, env = process.env): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, timeout: 600_000 }, (error, stdout, stderr) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout + stderr),
    );
  });
}

/** An environment with none of the caller's keys, in which both SDKs call the mock at `url`. */
export function mockEnvironment(url: string, PATH = process.env.PATH): NodeJS.ProcessEnv {
  return {
    PATH,
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: "made-up",
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "made-up",
  };
}
