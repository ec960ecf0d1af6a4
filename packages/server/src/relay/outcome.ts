import type { JsonObject } from "@reprise/apis";
import type { Answer } from "../http/answer.ts";

/** What a model call gave. */
export interface Result {
  readonly request: JsonObject;
  /** Undefined if an answer came that is beyond what Reprise can read. */
  readonly response: JsonObject | undefined;
  /** The stream ended before the model did. */
  readonly wasCut?: boolean;
  /** The stream has stated no usage after its last output. */
  readonly lacksFinalUsage?: boolean;
}

/** What came of one call to a model. */
export type Outcome =
  /** A whole answer, of any status, which the agent does not have yet. `text` is its body, or what matters of it. */
  | { kind: "whole"; answer: Answer; result: Result; text: string }
  /** The stream has gone to the agent, and its result to the `Recorder`. */
  | { kind: "streamed" };

/** Takes note of one model call while it runs. */
export interface Recorder {
  /** The origin that is called, and the status of its answer. */
  upstream: string | undefined;
  status: number | undefined;
  replayed: boolean;
  /** The model has finished, and its usage may follow. */
  closing(): void;
  /** The promise settles when `onTurn` has. */
  record(result: Result): Promise<unknown> | undefined;
}
