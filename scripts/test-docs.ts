// Type-checks the samples in README.md and docs/, and runs those that state their output.
import assert from "node:assert/strict";
import { globSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { startMockProvider } from "@reprise/mock-provider";
import { mockEnvironment, root, run, tsc } from "./run.ts";
import { readSamples } from "./samples.ts";

// Samples may import what the examples may, and the root package.
const folder = mkdtempSync(join(root, "examples", ".samples-"));
const mock = await startMockProvider();
after(async () => {
  rmSync(folder, { recursive: true });
  await mock.close();
});
mkdirSync(join(folder, "node_modules"));
symlinkSync(root, join(folder, "node_modules/reprise"), "junction");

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
    compilerOptions: { allowJs: true, checkJs: true, noImplicitAny: false, moduleDetection: "force" },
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
