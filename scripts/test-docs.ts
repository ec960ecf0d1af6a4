// Type-checks the samples in README.md and docs/, runs those that state their output, and follows the links.
import assert from "node:assert/strict";
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { startMockProvider } from "@reprise/mock-provider";
import { deadLinks } from "./links.ts";
import { mockEnvironment, root, run, tsc } from "./run.ts";
import { readSamples } from "./samples.ts";

// The samples get what the README's install gives, in a folder outside the checkout, where no `@reprise/*` can be found.
const folder = mkdtempSync(join(tmpdir(), "reprise-docs-"));
const installed = join(folder, "node_modules/reprise");
const mock = await startMockProvider();
after(async () => {
  rmSync(folder, { recursive: true });
  await mock.close();
});
writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
const tarball = (await run("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder], root))
  .trim()
  .split("\n")
  .at(-1)!;
await run("npm", ["install", "--no-audit", "--no-fund", `./${tarball}`], folder);

// The SDKs and frameworks that the samples show are those of the examples.
for (const owner of ["examples", "."]) {
  const manifest = JSON.parse(readFileSync(join(root, owner, "package.json"), "utf8")) as Record<string, object>;
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })) {
    const link = join(folder, "node_modules", name);
    if (name.startsWith("@reprise/") || existsSync(link)) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, owner, "node_modules", name)), link, "junction");
  }
}

void test("every link in the installed pages leads to a file and a heading", () => {
  const pages = globSync(["README.md", "docs/**/*.md", "packages/*/README.md"], { cwd: installed });
  assert.ok(pages.includes(join("docs", "how-it-works.md")));
  assert.deepEqual(
    pages.flatMap((page) => deadLinks(join(installed, page)).map((link) => `${page}: ${link}`)),
    [],
  );
});

const samples = globSync(["README.md", "docs/**/*.md"], { cwd: root }).flatMap((page) =>
  readSamples(join(root, page)).map(({ language, code, line, output }) => {
    const file = `${page}.${line}.${language}`;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    // With the padding, an error's line is the page's.
    writeFileSync(join(folder, file), "\n".repeat(line - 1) + code);
    return { name: `${page}:${line}`, file, output };
  }),
);

void test(`${samples.length} samples type-check, each as a module of its own`, async () => {
  const config = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: {
      allowJs: true,
      checkJs: true,
      noImplicitAny: false,
      moduleDetection: "force",
      typeRoots: [join(folder, "node_modules/@types")],
    },
    files: samples.map(({ file }) => file),
    include: [],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  await run(process.execPath, [tsc], folder);
});

for (const { name, file, output } of samples.filter((sample) => sample.output !== undefined)) {
  void test(`${name} prints its stated output`, async () => {
    const printed = await run(process.execPath, [file], folder, mockEnvironment(mock.url));
    assert.equal(printed.trim(), output!.trim());
  });
}
