// What the framework examples share: a mock model that reads one file after another, and the files.
import type { RequestReport } from "@reprise/interceptor";
import { startMockProvider, type MockProvider } from "@reprise/mock-provider";

export const TASK = "Why does the build fail?";
const FILES = ["build.ts", "parse.ts", "check.ts", "emit.ts", "emit.test.ts"];

export function readFile({ path }: { path: string }): string {
  return `// A line of ${path}\n`.repeat(2000);
}

export function startReadingModel(): Promise<MockProvider> {
  return startMockProvider({
    respond({ body }) {
      const path = FILES.find((file) => !body.includes(`A line of ${file}`));
      if (!path) return { text: "The build fails in emit.ts." };
      return { toolCalls: [{ id: `call_${FILES.indexOf(path)}`, name: "read", arguments: JSON.stringify({ path }) }] };
    },
  });
}

const reports: RequestReport[] = [];

/** Keeps a report for `printRun`. */
export function onRequest(report: RequestReport): void {
  reports.push(report);
}

/** Prints an agent's answer, and how each request since the last run was sent. */
export function printRun(name: string, answer: unknown): void {
  console.log(`${name}: ${String(answer)}`);
  for (const { path, sent, reason, byteLength, reusedBytes } of reports.splice(0)) {
    const detail = reason ?? `${Math.round((100 * reusedBytes) / byteLength)}% reused`;
    console.log(`  ${path} ${String(Math.ceil(byteLength / 1000)).padStart(4)} KB  ${sent} (${detail})`);
  }
}
