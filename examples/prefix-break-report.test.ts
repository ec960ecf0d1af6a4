import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the example ends with a report of one prefix break, and leaves no file", () => {
  const cwd = mkdtempSync(join(tmpdir(), "reprise-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const script = join(import.meta.dirname, "prefix-break-report.ts");
  const output = execFileSync(process.execPath, ["--conditions=@reprise/source", script], {
    cwd,
    env: { TMPDIR: cwd },
    encoding: "utf8",
  });
  expect(output).toMatch(
    /\n1 prefix break\n {2}system\[0\]\.text: turn 6, about [\d,]+ tokens uncached \(\$0\.\d+ extra\)\n/,
  );
  expect(output).toMatch(/- .*none yet.*\n.*\+ .*use tabs, test first.*\n$/);
  expect(readdirSync(cwd)).toEqual([]);
});
