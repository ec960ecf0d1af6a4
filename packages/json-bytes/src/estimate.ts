import type { Tape } from "./tape.ts";
import { PIECE_LENGTH, write } from "./writer.ts";

const WINDOW = 32;
const MAX_WINDOWS = PIECE_LENGTH / WINDOW - 1;
const MIN_SPACING = 8192;

/** About how many bytes the tape's JSON takes, from escaping short windows that are spread over all of its strings. */
export function estimateBytes({ tokens, length, characters }: Tape): number {
  const spacing = Math.max(MIN_SPACING, characters / MAX_WINDOWS);
  let others = 0;
  let sample = "";
  let windows = 0;
  let position = 0;
  let offset = 0;
  for (let at = 0; at < length; at++) {
    const token = tokens[at];
    others +=
      typeof token === "string" ? 3 : typeof token === "symbol" ? 1.5 : typeof token === "number" && token % 1 ? 15 : 5;
    if (typeof token !== "string") continue;
    while (position < offset + token.length) {
      const start = Math.floor(position - offset);
      // A window may cut a surrogate pair, whose half must not count as a six-byte escape.
      sample += token.slice(start, start + WINDOW).toWellFormed();
      // Each stretch has one window, shifted by the golden ratio so that it cannot fall in step with repeating text.
      windows++;
      position = (windows + ((windows * 0.618034) % 1)) * spacing;
    }
    offset += token.length;
  }
  let bytes = 0;
  write(
    (written) => (bytes += written.length),
    (writer) => writer.escaped(sample),
  );
  return others + (characters && (characters * bytes) / sample.length);
}
