import { Buffer } from "node:buffer";

/** A line's end and then a blank line. A CR that is last may yet be followed by its LF. */
const EVENT_END = /(?:\r\n|\n|\r(?!\n))(?:\r\n|\n|\r(?!\n|$))/g;
/** The comments and blank lines before an event. They always pass, and at once: a keep-alive must not wait. */
const COMMENTS = /^(?:(?::[^\r\n]*)?(?:\r\n|\n|\r(?!$)))+/;
/** The events to hide are short, so a longer one passes on without waiting for its end. */
const MAX_HELD_BYTES = 16 * 1024;

/** Takes whole events out of a stream of server-sent events, and leaves every other byte as it is. */
export class EventFilter {
  readonly #hides: (event: string) => boolean;
  /** The start of an event, one character for each byte. */
  #held = "";

  constructor(hides: (event: string) => boolean) {
    this.#hides = hides;
  }

  push(chunk: Buffer): Buffer {
    const text = this.#held + chunk.toString("latin1");
    let passed = "";
    let start = 0;
    for (EVENT_END.lastIndex = 0; EVENT_END.test(text); start = EVENT_END.lastIndex) {
      const event = text.slice(start, EVENT_END.lastIndex);
      passed += this.#hides(event) ? (COMMENTS.exec(event)?.[0] ?? "") : event;
    }
    const rest = text.slice(start);
    const early = rest.length > MAX_HELD_BYTES ? rest.length - 3 : (COMMENTS.exec(rest)?.[0].length ?? 0);
    const isUntouched = this.#held === "" && passed.length === text.length;
    this.#held = rest.slice(early);
    return isUntouched ? chunk : Buffer.from(passed + rest.slice(0, early), "latin1");
  }

  /** What is held when the stream ends. */
  flush(): Buffer {
    const rest = this.#held;
    this.#held = "";
    return Buffer.from(this.#hides(rest) ? "" : rest, "latin1");
  }
}
