// The process that `runScript` starts.
import { writeFileSync } from "node:fs";

const job = JSON.parse(process.argv[2]!) as { script: string; input: unknown; resultFile: string };
const script = (await import(job.script)) as { default: (input: unknown) => unknown };
writeFileSync(job.resultFile, JSON.stringify((await script.default(job.input)) ?? null));

// An idle keep-alive socket must not hold up the run.
process.exit(0);
