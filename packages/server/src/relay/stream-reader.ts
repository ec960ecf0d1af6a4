import { statesError, type Api, type Assembler } from "@reprise/apis";
import { isBlank, parseAnswer } from "@reprise/apis/json";
import { createParser } from "eventsource-parser";
import { MAX_ANSWER_BYTES } from "../network/upstream-client.ts";

/** The last event of a Responses stream holds the whole answer, generated images included. */
const MAX_EVENT_LENGTH = 64 * 1024 * 1024;
/** An error that is written into a stream without being an event is no longer than this. */
const MAX_STRAY_LENGTH = 16 * 1024;

/** Cuts a JSON array of objects into its items while it arrives. */
function createArrayParser(onItem: (json: string) => void, onTooLong: () => void): { feed(text: string): void } {
  let item = "";
  let depth = 0;
  let inString = false;
  let isEscaped = false;
  return {
    feed(text) {
      let start = 0;
      for (let at = 0; at < text.length; at++) {
        const character = text[at];
        if (isEscaped) isEscaped = false;
        else if (character === '"') inString = !inString;
        else if (inString) isEscaped = character === "\\";
        else if (character === "{" && depth++ === 0) start = at;
        else if (character === "}" && --depth === 0) {
          onItem(item + text.slice(start, at + 1));
          item = "";
        }
      }
      if (depth > 0 && (item += text.slice(start)).length > MAX_EVENT_LENGTH) onTooLong();
    },
  };
}

/** Feeds the bytes of a stream to an API's assembler, and shows it each failure as an event, however that was sent. */
export class StreamReader {
  readonly assembler: Assembler;
  /** An event or the stream is over its limit. Nothing more is read. */
  isTooLong = false;
  readonly #parser: { feed(text: string): void };
  readonly #text = new TextDecoder();
  #length = 0;
  #stray = "";

  constructor(api: Api, isArray: boolean) {
    this.assembler = api.assembler();
    const onTooLong = (): void => void (this.isTooLong = true);
    this.#parser = isArray
      ? createArrayParser((json) => this.#add(json), onTooLong)
      : createParser({
          maxBufferSize: MAX_EVENT_LENGTH,
          onEvent: ({ event, data }) => (event === "error" ? this.#fail(data) : this.#add(data)),
          onError: ({ type, field, value = "", line = "" }) => {
            if (type === "max-buffer-size-exceeded") onTooLong();
            // llama.cpp has an `error:` line in place of `data:`, and Gemini writes its error as bare JSON.
            else if (field === "error") this.#fail(value);
            else if (this.#stray.length + line.length <= MAX_STRAY_LENGTH) this.#stray += line;
          },
        });
  }

  get hasEnded(): boolean {
    return this.assembler.state === "done" || this.assembler.state === "failed";
  }

  feed(bytes: Uint8Array): void {
    if (!this.hasEnded && !this.isTooLong) this.#parser.feed(this.#text.decode(bytes, { stream: true }));
  }

  /** Reads what is left when the stream has ended. Some providers leave out the last blank line. */
  finish(): void {
    this.feed(Uint8Array.of(10, 10));
    if (statesError(parseAnswer(this.#stray) ?? {})) this.#add(this.#stray);
  }

  #add(data: string): void {
    if ((this.#length += data.length) > MAX_ANSWER_BYTES) this.isTooLong = true;
    else if (!this.hasEnded) this.assembler.add(data);
  }

  #fail(data: string): void {
    const stated = parseAnswer(data);
    this.#add(
      stated && statesError(stated) ? data : JSON.stringify({ error: isBlank(stated) ? { message: data } : stated }),
    );
  }
}
