import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import type { TestContext } from "node:test";
import { startMockProvider, type MockProvider } from "@reprise/mock-provider";
import { mockEnvironment, root, run, tsc } from "../run.ts";
import { getRuntime } from "../runtimes.ts";

/** A user's project: an empty folder outside the checkout, with a mock provider of its own. */
export interface Project {
  readonly folder: string;
  readonly mock: MockProvider;
  /** The Node binaries to run on: the oldest that is supported, and this one. */
  readonly nodes: readonly string[];
  /** Installs with npm, on the oldest Node. */
  install(specs: string[]): Promise<void>;
  /** Type-checks `source` and all the declarations that it reaches, and emits it as `NAME.mjs` and `NAME.cjs`. */
  compile(name: string, source: string, types: keyof typeof WEB_TYPES): Promise<void>;
  /** Runs a command with `node` first on its path, and gives its output. */
  run(node: string, command: [string, ...string[]]): Promise<string>;
}

const oldestNode = getRuntime("node20").executable;

/** Web types such as `Response` come from either of these, and a project may have only one. */
const WEB_TYPES = {
  dom: ["--lib", "es2023,dom", "--types", ""],
  node: ["--lib", "es2023", "--types", "node", "--typeRoots", join(root, "node_modules/@types")],
};

/** A path without the checkout's tools, which a user would not have. */
function pathWith(node: string): string {
  const others = process.env.PATH!.split(delimiter).filter((entry) => !entry.startsWith(root));
  return [dirname(node), ...others].join(delimiter);
}

/** Creates a project that lasts as long as the test. */
export async function createProject(test: TestContext): Promise<Project> {
  const folder = mkdtempSync(join(tmpdir(), "reprise-project-"));
  const mock = await startMockProvider();
  test.after(async () => {
    await mock.close();
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "package.json"), "{}");
  // Were a tarball missing, npm would ask the mock for that package and fail, and not test a published copy instead.
  writeFileSync(join(folder, ".npmrc"), `@reprise:registry=${mock.url}\naudit=false\nfund=false\n`);

  return {
    folder,
    mock,
    nodes: [oldestNode, process.execPath],
    async install(specs) {
      await run("npm", ["install", "--prefer-offline", ...specs], folder, {
        ...process.env,
        PATH: pathWith(oldestNode),
      });
    },
    async compile(name, source, types) {
      const files = [`${name}.mts`, `${name}.cts`];
      for (const file of files) writeFileSync(join(folder, file), source);
      const flags = ["--strict", "--skipLibCheck", "false", "--module", "nodenext", "--target", "es2023"];
      await run(process.execPath, [tsc, ...flags, ...WEB_TYPES[types], ...files], folder);
    },
    run: (node, [command, ...args]) => run(command, args, folder, mockEnvironment(mock.url, pathWith(node))),
  };
}
