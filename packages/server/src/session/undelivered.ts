import { createRequire } from "node:module";
import type { Progress } from "./progress.ts";

/** An SDK retries within seconds, so only the last few requests can still have a retry coming. */
const MAX_KEPT = 64;

function digest(url: string | undefined, bytes: Uint8Array): string {
  // Loaded here, because most runs never need it and it would add to each one's start.
  const { createHash } = createRequire(import.meta.url)("node:crypto") as typeof import("node:crypto");
  return createHash("sha256").update(`${url} `).update(bytes).digest("base64");
}

/** The requests that had a turn, and whose answer never reached the agent. A retry goes on from there. */
export class Undelivered {
  #kept: { digest: string; progress: Progress }[] = [];

  keep(url: string | undefined, bytes: Uint8Array, progress: Progress): void {
    if (this.#kept.push({ digest: digest(url, bytes), progress }) > MAX_KEPT) this.#kept.shift();
  }

  take(url: string | undefined, bytes: Uint8Array): Progress | undefined {
    if (this.#kept.length === 0) return undefined;
    const wanted = digest(url, bytes);
    const at = this.#kept.findLastIndex((entry) => entry.digest === wanted);
    return at < 0 ? undefined : this.#kept.splice(at, 1)[0]!.progress;
  }

  clear(): void {
    this.#kept = [];
  }
}
