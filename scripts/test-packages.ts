// Installs what `./dev pack` made, and the last commit, as users would: ./dev test:packages [TEXT IN A TEST'S NAME]
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import process from "node:process";
import { describe, test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { checkMainJob, JOB_CALLS, sdks } from "./packages/main-job.ts";
import { manifests, rootManifest, tarballOf, tarballsFor, type Manifest } from "./packages/manifests.ts";
import { createProject, type Project } from "./packages/project.ts";
import { root, run } from "./run.ts";
import { readSamples } from "./samples.ts";

const umbrella = manifests.find(({ name }) => name === "@reprise/interceptor")!;

/** The most that a browser bundle may weigh, in bytes, minified and gzipped. */
const BUNDLE_LIMITS = {
  '{ intercept } from "@reprise/interceptor"': 20_000,
  '* from "@reprise/sdk-adapters/openai"': 15_000,
  '* from "@reprise/sdk-adapters/anthropic"': 15_000,
  '* from "@reprise/sdk-adapters/ai-sdk"': 15_000,
};

function check(name: string, body: (project: Project, context: TestContext) => Promise<void>): void {
  if (name.includes(process.argv[2] ?? "")) void test(name, async (t) => body(await createProject(t), t));
}

/** An SDK at the version that the other tests use. */
function pinned(sdk: string): string {
  return `${sdk}@${rootManifest.devDependencies![sdk]}`;
}

async function lint(tarball: string): Promise<void> {
  const tools = join(import.meta.dirname, "node_modules/.bin");
  await run(join(tools, "publint"), ["--strict", tarball]);
  await run(join(tools, "attw"), ["--profile", "esm-only", "--no-definitely-typed", tarball]);
}

/** The licence is there, each library entry type-checks and loads both ways, and each command starts. */
async function checkInstalled(project: Project, { name, exports, bin = {} }: Manifest): Promise<void> {
  const licence = readFileSync(join(project.folder, "node_modules", name, "LICENSE"), "utf8");
  assert.equal(licence, readFileSync(join(root, "LICENSE"), "utf8"));

  const entries = Object.keys(exports).filter((path) => path !== "./bin");
  const imports = entries.map((path, at) => `import * as entry${at} from "${posix.join(name, path)}";`);
  const uses = entries.map((_, at) => `console.log(Object.keys(entry${at}).length > 0);`);
  for (const types of ["dom", "node"] as const)
    await project.compile("entries", [...imports, ...uses].join("\n"), types);
  for (const node of project.nodes) {
    for (const file of ["entries.mjs", "entries.cjs"]) {
      assert.equal(await project.run(node, ["node", file]), "true\n".repeat(entries.length));
    }
    for (const command of Object.keys(bin)) {
      assert.match(await project.run(node, [`node_modules/.bin/${command}`, "--version"]), /^\d+\.\d+\.\d+\S*\n$/);
    }
  }
}

async function checkGitInstall(project: Project): Promise<void> {
  await project.install([`git+${pathToFileURL(root).href}`]);
  await run("tar", ["-czf", "../reprise.tgz", "reprise"], join(project.folder, "node_modules"));
  await lint(join(project.folder, "reprise.tgz"));
  await checkInstalled(project, rootManifest);

  await project.install([pinned("openai")]);
  await checkMainJob(project, "reprise", "openai");
  for (const name of ["server", "trace"]) await checkExample(project, join(root, "packages", name), "reprise/server");
  for (const [at, node] of project.nodes.entries()) {
    const [reprise, trace] = ["node_modules/.bin/reprise", `${at}.jsonl`];
    await project.run(node, [reprise, "run", "--trace", trace, "--", "node", "job.mjs"]);
    assert.equal(JSON.parse(await project.run(node, [reprise, "report", trace, "--json"])).turns, JOB_CALLS);
  }
}

/** Runs the example that opens the README in `folder`, optionally with another module in place of Reprise's. */
async function checkExample(project: Project, folder: string, from?: string): Promise<void> {
  const [example] = readSamples(join(folder, "README.md"));
  assert.ok(example?.output, `Expected the README in ${folder} to open with an example and its output`);
  const code = from ? example.code.replaceAll(/@reprise\/[\w-]+/g, from) : example.code;
  const imported = sdks.filter((sdk) => code.includes(`from "${sdk}"`));
  if (imported.length > 0) await project.install(imported.map(pinned));
  writeFileSync(join(project.folder, "example.mjs"), code);
  for (const node of project.nodes) {
    assert.equal((await project.run(node, ["node", "example.mjs"])).trim(), example.output.trim());
  }
}

void describe("packages", { concurrency: 2 }, () => {
  check("the repository installs from a git URL, with the umbrella, the server and the command", checkGitInstall);

  void test("the root package repeats the other packages' dependencies and peers", () => {
    for (const field of ["dependencies", "peerDependencies"] as const) {
      const wanted = manifests.flatMap((manifest) => Object.entries(manifest[field] ?? {}));
      const external = wanted.filter(([name]) => !name.startsWith("@reprise/"));
      assert.deepEqual(new Set(Object.entries(rootManifest[field]!).map(String)), new Set(external.map(String)));
    }
  });

  for (const manifest of manifests) {
    check(`${manifest.name} installs alone, and its README's example prints what it says`, async (project) => {
      await lint(tarballOf(manifest));
      await project.install(tarballsFor(manifest));
      await checkInstalled(project, manifest);
      await checkExample(project, join(project.folder, "node_modules", manifest.name));
    });
  }

  for (const sdk of sdks) {
    check(`the umbrella sends cached bytes with only ${sdk} installed`, async (project) => {
      await project.install([...tarballsFor(umbrella), pinned(sdk)]);
      await checkMainJob(project, umbrella.name, sdk);
    });
  }

  check("the umbrella bundles for a browser, small and with no import left", async (project, context) => {
    await project.install(tarballsFor(umbrella));
    for (const [names, limit] of Object.entries(BUNDLE_LIMITS)) {
      const { outputFiles, metafile } = await build({
        stdin: { contents: `export ${names};`, resolveDir: project.folder },
        bundle: true,
        minify: true,
        format: "esm",
        platform: "browser",
        write: false,
        metafile: true,
      });
      assert.deepEqual(Object.values(metafile.outputs)[0]!.imports, []);
      const { length } = gzipSync(outputFiles[0]!.contents, { level: 9 });
      context.diagnostic(`export ${names}: ${length} bytes`);
      assert.ok(length < limit, `Expected export ${names} to take under ${limit} bytes, got ${length}`);
    }
  });
});
