import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import type { Turn } from "@reprise/server";
import { Decoder } from "./decode.ts";
import { reasonOf, TraceError } from "./error.ts";
import { FORMAT, isObject, VERSION } from "./format.ts";

/** Options of {@link readTrace}. */
export interface ReadTraceOptions {
  /** Told, in a sentence, that the last line was cut off and left out, as after a crash or on a full disk. */
  onNote?: (note: string) => void;
}

const NEWLINE = 10;
/** Far more than a header. It spares reading the whole of some other large file that has no line ends. */
const MAX_HEADER_BYTES = 64 * 1024;

/** Lines as bytes, so that damage is pinned to its line. The last may lack its end. */
async function* linesOf(path: string, maxBytes: () => number): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 256 * 1024 }) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
        const piece = chunk.subarray(start, end);
        yield bytes === 0 ? piece : Buffer.concat([...pieces, piece]);
        pieces = [];
        bytes = 0;
      }
      pieces.push(chunk.subarray(start));
      bytes += chunk.length - start;
      if (bytes > maxBytes()) break;
    }
  } catch (cause) {
    throw new TraceError(`Could not read ${path}: ${reasonOf(cause)}.`, { cause });
  }
  yield Buffer.concat(pieces);
}

/** What is wrong with a first line, if anything. */
function headerFault(header: unknown): string | undefined {
  if (!isObject(header) || header.format !== FORMAT) {
    return `this is not a Reprise trace, which is UTF-8 and starts with {"format":"${FORMAT}"`;
  }
  if (header.version === VERSION) return undefined;
  if (typeof header.version !== "number" || header.version < VERSION) return "the trace's version is damaged";
  return `the trace has version ${header.version}, and this release reads up to version ${VERSION}. Update Reprise`;
}

/**
 * Reads a trace as a stream of whole, frozen turns. Throws a {@link TraceError} at the first line that is damaged.
 *
 * @example
 * for await (const turn of readTrace("run.jsonl")) console.log(turn.request.model, turn.usage);
 */
export async function* readTrace(path: string, { onNote }: ReadTraceOptions = {}): AsyncGenerator<Turn, void> {
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  let decoder: Decoder | undefined;
  let line = 0;
  const fault = (reason: string, cause?: unknown): TraceError =>
    new TraceError(`${path}, line ${line}: ${reason}.`, { line, cause });

  for await (const bytes of linesOf(path, () => (decoder ? Infinity : MAX_HEADER_BYTES))) {
    line++;
    let value: unknown;
    let text: string | undefined;
    try {
      text = utf8.decode(bytes);
      if (text.trim() === "") continue;
      value = JSON.parse(text);
    } catch (cause) {
      if (decoder && bytes.at(-1) !== NEWLINE) {
        return onNote?.(`${path} ends in the middle of line ${line}, which is left out.`);
      }
      if (decoder) throw fault(`the line is damaged: it is not valid ${text === undefined ? "UTF-8" : "JSON"}`, cause);
    }
    if (!decoder) {
      const reason = headerFault(value);
      if (reason) throw fault(reason);
      decoder = new Decoder();
      continue;
    }
    let turn: Turn;
    try {
      turn = decoder.turn(value);
    } catch (cause) {
      throw fault(`the line is damaged: ${reasonOf(cause)}`, cause);
    }
    yield turn;
  }
  if (!decoder) throw new TraceError(`${path} is empty, so it is not a Reprise trace.`);
}
