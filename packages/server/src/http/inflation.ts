import { unlessAborted } from "./abort.ts";

/** How many bodies are decompressed at a time. Each session gets one of these places at most. */
const MAX_RUNNING = 2;
/** While requests hold this many decompressed bytes, no further body is decompressed. */
const MAX_HELD_BYTES = 512 * 1024 * 1024;
/** The same for one session. It is low enough that one session with the largest body leaves room for the others. */
const MAX_SESSION_BYTES = 128 * 1024 * 1024;

class Use {
  running = 0;
  bytes = 0;
}

/** Bounds the memory of decompressed bodies. A few kilobytes on the wire can stand for hundreds of megabytes. */
export class Inflation {
  readonly #all = new Use();
  readonly #bySession = new WeakMap<object, Use>();
  readonly #waiting = new Set<{ own: Use; start: () => void }>();

  /**
   * Waits for room, runs `inflate`, which resolves with how many bytes it made, and counts them until `use` has settled.
   */
  async run<T>(
    session: object,
    signal: AbortSignal,
    inflate: () => Promise<number>,
    use: () => Promise<T>,
  ): Promise<T> {
    const own = this.#bySession.get(session) ?? new Use();
    this.#bySession.set(session, own);
    const waiter = { own, start: () => {} };
    let bytes = 0;
    try {
      const started = new Promise<void>((resolve) => (waiter.start = resolve));
      this.#waiting.add(waiter);
      this.#change(own, 0, 0);
      await unlessAborted(signal, started);
      bytes = await inflate();
    } finally {
      if (!this.#waiting.delete(waiter)) this.#change(own, -1, bytes);
    }
    try {
      return await use();
    } finally {
      this.#change(own, 0, -bytes);
    }
  }

  #change(own: Use, running: number, bytes: number): void {
    const all = this.#all;
    for (const use of [own, all]) {
      use.running += running;
      use.bytes += bytes;
    }
    for (const waiter of this.#waiting) {
      if (all.running === MAX_RUNNING || all.bytes >= MAX_HELD_BYTES) return;
      if (waiter.own.running > 0 || waiter.own.bytes >= MAX_SESSION_BYTES) continue;
      this.#waiting.delete(waiter);
      waiter.own.running++;
      all.running++;
      waiter.start();
    }
  }
}
