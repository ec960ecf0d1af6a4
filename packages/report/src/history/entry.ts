import type { ApiName } from "@reprise/apis";
import type { Caching, Passes } from "@reprise/apis/transcript";
import type { PrefixBreakDetails } from "@reprise/prefix-break";
import type { Usage } from "@reprise/usage-shape";
import type { Priced } from "../prices/pricer.ts";
import type { PromptShape } from "./prompt-shape.ts";

/** The tool call that started a sub-agent. */
export interface Origin {
  readonly turn: number;
  readonly tool: string;
  /** Its place among the tool calls of that turn, from 0. */
  readonly call: number;
}

/** All that a report needs of a turn. Of the conversation, it keeps only tools' names and a break's excerpts. */
export interface Entry {
  /** Counted from 1. */
  readonly turn: number;
  readonly api: ApiName;
  readonly model: string;
  readonly upstream: string | undefined;
  readonly startedAt: number;
  readonly durationMs: number;
  readonly usage: Usage | undefined;
  readonly unmetered: boolean;
  readonly incomplete: boolean;
  readonly replayed: boolean;
  readonly priced: Priced;
  readonly passes: Passes | undefined;
  readonly caching: Caching;
  readonly shape: PromptShape;
  /** The names of the tools that the answer called. */
  readonly tools: string[];
  /** The turn whose prompt this one could read from the cache. */
  readonly earlier: Entry | undefined;
  /** Whether this request is that of `earlier` once more, as a retry or a second sample is. */
  readonly repeats: boolean;
  /** Whether the provider holds the conversation, so that the request has only what is new. */
  readonly isHeld: boolean;
  /** The turn that comes before this one in its conversation. It differs from `earlier` only around repeats. */
  readonly parent: Entry | undefined;
  readonly prefixBreak: PrefixBreakDetails | undefined;
  /** A line of the request that the API's own provider leaves out of the prompt. */
  readonly stripped: { readonly path: string; readonly text: string } | undefined;
  readonly startedBy: Origin | undefined;
}
