import type { ApiName, JsonObject } from "@reprise/apis";
import type { Usage } from "@reprise/usage-shape";

/** A model call that gave output or usage. It is deeply frozen, and shares its messages with the session's other turns. */
export interface Turn {
  readonly api: ApiName;
  /** The model that was asked for. */
  readonly model?: string;
  /** The origin that answered. Absent if `respond` or `generate` did. */
  readonly upstream?: string;
  /** The body that the model got, with overrides and simulated messages. Here and in `response`, keys are redacted. */
  readonly request: JsonObject;
  /** The answer, or what its stream adds up to. Empty if it could not be read. */
  readonly response: JsonObject;
  /** Absent if the answer stated none, or only zeros. */
  readonly usage?: Readonly<Usage>;
  /** The usage is absent, or lacks a part. Token limits count an estimate. */
  readonly unmetered?: true;
  /** `respond` answered from a recording, so nobody was paid. */
  readonly replayed?: true;
  /** The answer was cut, or ended in an error. `response` and `usage` hold what came before. */
  readonly incomplete?: true;
  /** When the model was called, in milliseconds since 1970. */
  readonly startedAt: number;
  readonly durationMs: number;
}

/** A request that was no turn: a model call that gave neither output nor usage, or a call to any other route. */
export interface CallRecord {
  /** Below the provider's part of the session's URL, such as `/v1/embeddings`, and without the query. */
  readonly path: string;
  /** Absent if no answer came. */
  readonly status?: number;
  /** Whether this was a model call. Any other call has `false`, whatever its status. */
  readonly failed: boolean;
  readonly model?: string;
  /** The origin that was called. */
  readonly upstream?: string;
  readonly usage?: Readonly<Usage>;
  /** The route is paid for, and the answer stated no usage. */
  readonly unmetered?: true;
  readonly startedAt: number;
  readonly durationMs: number;
}
