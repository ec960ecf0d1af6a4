// CPU per request at several sizes of conversation. A whole run draws the chart that the README shows.
import { writeFileSync } from "node:fs";
import { sampleConversation, spawnMockProvider } from "@reprise/mock-provider";
import { apis, growingBodies } from "../client/apis.ts";
import { drawChart } from "../client/chart.ts";
import { checkSameBytes, compareCosts, contenders } from "../client/contenders.ts";
import { floorCost } from "../client/floor.ts";
import { replayer, warmUp } from "../client/replay.ts";
import { runtimeName, selected, toRow, type Context, type Row } from "../harness/index.ts";

const MEGABYTES = [0.25, 1, 2, 4, 6, 8];
const TURN_BYTES = 4000;
const TURNS = 30;
const UNTIMED = 3;

export default async function chart(context: Context): Promise<Row[]> {
  const api = apis.chat;
  const mock = await spawnMockProvider();
  await warmUp(mock, api, [contenders.plain, contenders.reprise]);
  const rows: Row[] = [];
  for (const megabytes of MEGABYTES) {
    const name = `${megabytes} MB`;
    if (!selected(context, name)) continue;
    // The turns that are timed are small, so that the size stays near its place on the axis.
    const bytes = megabytes * 1e6 - (TURNS * TURN_BYTES) / 2;
    const history = sampleConversation({ messages: Math.ceil(megabytes * 45), bytes, symbols: 0.04 });
    const turns = sampleConversation({ messages: 2 * TURNS, bytes: TURNS * TURN_BYTES, symbols: 0.04, seed: 2 });
    const bodies = growingBodies(api, [...history, ...turns]).slice(-TURNS);
    await checkSameBytes(api, bodies.slice(0, 5), [contenders.blob, contenders.reprise]);
    const replay = replayer(mock, api, bodies, UNTIMED);
    const sizes = bodies.slice(UNTIMED).map(() => megabytes * 1e6);
    const { cpu } = await compareCosts(
      {
        plain: replay(contenders.plain),
        blob: replay(contenders.blob),
        reprise: replay(contenders.reprise),
        floor: () => floorCost(mock.url + api.path, sizes),
      },
      { rounds: 3, warmupRounds: 0 },
    );
    rows.push(toRow({ case: name, metric: "CPU", unit: "ms" }, cpu));
  }
  await mock.close();

  if (rows.length === MEGABYTES.length) {
    const values = (name: string): number[] => rows.map((row) => row.values[name]!);
    const svg = drawChart(`Client CPU per request: openai SDK, ${runtimeName()}`, MEGABYTES, [
      { label: "plain SDK", colour: "#c2410c", values: values("plain") },
      { label: "Blob technique", colour: "#7c3aed", values: values("blob") },
      { label: "Reprise", colour: "#047857", values: values("reprise") },
      { label: "floor", colour: "#6b7280", dashed: true, values: values("floor") },
    ]);
    writeFileSync(new URL("../../docs/cpu-per-request.svg", import.meta.url), svg);
  }
  return rows;
}
