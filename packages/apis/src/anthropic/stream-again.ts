import { objectsOf } from "../json.ts";
import type { StreamAgain } from "../stream-again.ts";

export const streamAgain: StreamAgain = ({ content, stop_reason, stop_sequence, ...message }) =>
  [
    { type: "message_start", message: { ...message, content: [], stop_reason: null, stop_sequence: null } },
    ...objectsOf(content).flatMap((content_block, index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason, stop_sequence }, usage: message.usage },
    { type: "message_stop" },
  ].map((data) => ({ event: data.type, data }));
