import type { Part } from "./walk.ts";
import { PIECE_LENGTH, write } from "./writer.ts";

const WINDOW = 32;
const MAX_WINDOWS = PIECE_LENGTH / WINDOW - 1;
const MIN_SPACING = 1024;

/** About how many bytes the parts will take, from encoding short windows that are spread over all of their text. */
export function estimateBytes(parts: Part[]): number {
  return estimate(parts, "verbatim") + estimate(parts, "escaped");
}

function estimate(parts: Part[], way: Part["write"]): number {
  const texts = parts.filter((part) => part.write === way).map((part) => part.text);
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  const spacing = Math.max(MIN_SPACING, length / MAX_WINDOWS);
  let sample = "";
  let windows = 0;
  let position = 0;
  let offset = 0;
  for (const text of texts) {
    while (position < offset + text.length) {
      const start = Math.floor(position - offset);
      // A window may cut a surrogate pair, whose half must not count as a six-byte escape.
      sample += text.slice(start, start + WINDOW).toWellFormed();
      // Each stretch has one window, shifted by the golden ratio so that it cannot fall in step with repeating text.
      windows++;
      position = (windows + ((windows * 0.618034) % 1)) * spacing;
    }
    offset += text.length;
  }
  let bytes = 0;
  write(
    (written) => (bytes += written.length),
    (writer) => writer[way](sample),
  );
  return length && (length * bytes) / sample.length;
}
