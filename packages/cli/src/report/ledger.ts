import { type Continuation, createPrefixWatcher, type PrefixBreakDetails } from "@reprise/prefix-break";
import type { Turn } from "@reprise/server";
import type { Usage } from "@reprise/usage-shape";

/** All that a report needs of a turn. It keeps none of the conversation but a break's excerpts. */
export interface Entry {
  /** Counted from 1. */
  readonly turn: number;
  readonly api: Turn["api"];
  /** The model that was asked for, and the one that answered. */
  readonly model: string;
  readonly answeredBy: string | undefined;
  readonly startedAt: number;
  readonly durationMs: number;
  readonly usage: Usage | undefined;
  /** How many of the cache writes last an hour, at a higher price. */
  readonly hourWriteTokens: number;
  readonly incomplete: boolean;
  /** The turn that this one continues. */
  readonly earlier: Entry | undefined;
  readonly prefixBreak: PrefixBreakDetails | undefined;
}

interface StatedUsage {
  cache_creation?: { ephemeral_1h_input_tokens?: unknown };
}

function nameIn(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Takes turns one by one, live or from a trace, and notes how each follows from those before. */
export class Ledger {
  readonly entries: Entry[] = [];
  readonly #watcher = createPrefixWatcher();
  /** For conversations that the provider holds. */
  readonly #byResponseId = new Map<unknown, Entry>();

  add({ api, request, response, usage, incomplete, startedAt, durationMs }: Turn): void {
    const found = this.#explain(api, request);
    const stated = response.usage as StatedUsage | null | undefined;
    const entry: Entry = {
      turn: this.entries.length + 1,
      api,
      model: nameIn(request.model) ?? nameIn(response.model) ?? "(no model)",
      answeredBy: nameIn(response.model),
      startedAt,
      durationMs,
      usage,
      hourWriteTokens: Number(stated?.cache_creation?.ephemeral_1h_input_tokens) || 0,
      incomplete: incomplete === true,
      earlier: found ? this.entries[found.continues - 1] : this.#byResponseId.get(request.previous_response_id),
      prefixBreak: found?.prefixBreak,
    };
    this.entries.push(entry);
    if (nameIn(response.id)) this.#byResponseId.set(response.id, entry);
  }

  #explain(api: Turn["api"], request: Turn["request"]): Continuation | undefined {
    try {
      return this.#watcher.explain(api, request);
    } catch (error) {
      // JSON parses deeper than it serializes. Such a request is still counted, and the agent's call must not fail.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }
}
