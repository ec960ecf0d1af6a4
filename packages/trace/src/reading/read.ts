import { Buffer, constants } from "node:buffer";
import { isObject } from "@reprise/apis/json";
import type { CallRecord, Turn } from "@reprise/server";
import { reasonOf, TraceError } from "../error.ts";
import { FORMAT, VERSION } from "../format.ts";
import { bytesOf, nameOf, type TraceSource } from "./bytes.ts";
import { Decoder } from "./decode.ts";

/** Options of {@link readTrace}. */
export interface ReadTraceOptions {
  /** Told, in a sentence, that the end of the file is missing, as after a crash or on a full disk. */
  onNote?: (note: string) => void;
  /** Gets each failed call and each other call that is no turn, at its place between the turns. */
  onCall?: (call: CallRecord) => void;
  /**
   * Writes each request's list of messages over the one before, which spares a copy of it for each turn. Set this only if
   * you neither change that list nor keep it beyond its turn. The messages themselves may be kept.
   */
  reuseLists?: boolean;
}

const NEWLINE = 10;
/** Far more than a header. It spares reading the whole of some other large file that has no line ends. */
const MAX_HEADER_BYTES = 64 * 1024;

/** The lines that each chunk ends, as bytes, so that damage is pinned to its line. The last line may lack its end. */
async function* linesOf(chunks: AsyncIterable<Buffer>, name: string, maxBytes: () => number): AsyncGenerator<Buffer[]> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of chunks) {
      const lines: Buffer[] = [];
      let start = 0;
      for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
        const piece = chunk.subarray(start, end);
        lines.push(bytes === 0 ? piece : Buffer.concat([...pieces, piece]));
        pieces = [];
        bytes = 0;
      }
      yield lines;
      pieces.push(chunk.subarray(start));
      bytes += chunk.length - start;
      if (bytes > maxBytes()) break;
    }
  } catch (cause) {
    throw new TraceError(`Could not read ${name}: ${reasonOf(cause)}.`, { cause });
  }
  if (bytes > constants.MAX_STRING_LENGTH) throw new TraceError(`${name} has a line that is too long to read.`);
  yield [Buffer.concat(pieces)];
}

/** The version that a first line names. */
function versionOf(header: unknown, fault: (reason: string) => TraceError): number {
  if (!isObject(header) || header.format !== FORMAT) {
    throw fault(`this is not a Reprise trace, which is UTF-8 and starts with {"format":"${FORMAT}"`);
  }
  const version = header.version as number;
  if (!Number.isInteger(version) || version < 1) throw fault("the trace's version is damaged");
  if (version <= VERSION) return version;
  throw fault(`the trace has version ${version}, and this release reads up to version ${VERSION}. Update Reprise`);
}

/**
 * Reads a trace as a stream of whole, frozen turns. A message that several turns hold is the same object in each.
 * Throws a {@link TraceError} at the first line that is damaged.
 *
 * @example
 * for await (const turn of readTrace("run.jsonl")) console.log(turn.model, turn.usage);
 */
export async function* readTrace(source: TraceSource, options: ReadTraceOptions = {}): AsyncGenerator<Turn, void> {
  const { onNote, onCall, reuseLists = false } = options;
  const name = nameOf(source);
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  let decoder: Decoder | undefined;
  let line = 0;
  let isGzipCut = false;
  const fault = (reason: string, cause?: unknown): TraceError =>
    new TraceError(`${name}, line ${line}: ${reason}.`, { line, cause });

  const chunks = bytesOf(source, () => (isGzipCut = true));
  for await (const lines of linesOf(chunks, name, () => (decoder ? constants.MAX_STRING_LENGTH : MAX_HEADER_BYTES))) {
    for (const bytes of lines) {
      line++;
      let value: unknown;
      let text: string | undefined;
      try {
        text = utf8.decode(bytes);
        if (text.trim() === "") continue;
        value = JSON.parse(text);
      } catch (cause) {
        if (decoder && bytes.at(-1) !== NEWLINE) {
          return onNote?.(`${name} ends in the middle of line ${line}, which is left out.`);
        }
        if (decoder) throw fault(`the line is damaged: it is not valid ${text ? "JSON" : "UTF-8"}`, cause);
      }
      if (!decoder) {
        decoder = new Decoder(versionOf(value, fault), reuseLists);
        continue;
      }
      let record: ReturnType<Decoder["line"]>;
      try {
        record = decoder.line(value, text!.length);
      } catch (cause) {
        throw fault(`the line is damaged: ${reasonOf(cause)}`, cause);
      }
      if ("turn" in record) yield record.turn;
      else onCall?.(record.call);
    }
  }
  if (!decoder) throw new TraceError(`${name} is empty, so it is not a Reprise trace.`);
  if (isGzipCut) onNote?.(`${name} breaks off inside its gzip data, so later turns may be missing.`);
}
