import { objectsOf } from "../json.ts";
import type { StreamAgain } from "../stream-again.ts";

export const streamAgain: StreamAgain = (response) =>
  [
    { type: "response.created", response: { ...response, status: "in_progress", output: [], usage: null } },
    ...objectsOf(response.output).flatMap((item, output_index) => [
      { type: "response.output_item.added", output_index, item },
      { type: "response.output_item.done", output_index, item },
    ]),
    { type: "response.completed", response },
  ].map((data, sequence_number) => ({ event: data.type, data: { ...data, sequence_number } }));
