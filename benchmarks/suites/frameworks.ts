// CPU per turn of a 2 MB conversation through a framework, with all that the framework itself does for the turn.
import { spawnMockProvider } from "@reprise/mock-provider";
import { interleave, runScript, selected, toRow, type Context, type Row } from "../harness/index.ts";
import { frameworks, type FrameworkJob } from "./frameworks/turns.ts";

const script = new URL("frameworks/turns.ts", import.meta.url);

export default async function throughFrameworks(context: Context): Promise<Row[]> {
  const mock = await spawnMockProvider();
  const rows: Row[] = [];
  for (const framework of Object.keys(frameworks) as FrameworkJob["framework"][]) {
    if (!selected(context, framework)) continue;
    const run = (intercepted: boolean) => (): Promise<number> =>
      runScript<number>(script, { framework, origin: mock.url, intercepted } satisfies FrameworkJob);
    const samples = await interleave({ plain: run(false), reprise: run(true) }, { rounds: 3, warmupRounds: 0 });
    rows.push(toRow({ case: framework, metric: "CPU", unit: "ms", target: { atMost: 1 } }, samples));
  }
  await mock.close();
  return rows;
}
