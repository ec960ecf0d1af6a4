import type { ApiName, JsonObject } from "@reprise/apis";
import type { Usage } from "@reprise/usage-shape";

/** One model call that was answered. It is deeply frozen, and shares its messages with the session's other turns. */
export interface Turn {
  readonly api: ApiName;
  /** The body that the model got, with overrides and simulated messages. */
  readonly request: JsonObject;
  /** The answer, or what its stream adds up to. Empty if it was no JSON object. */
  readonly response: JsonObject;
  /** Absent if the answer stated none. */
  readonly usage?: Readonly<Usage>;
  /** The stream was cut, or ended in an error. `response` and `usage` hold what came before. */
  readonly incomplete?: true;
  /** When the model was called, in milliseconds since 1970. */
  readonly startedAt: number;
  readonly durationMs: number;
}
