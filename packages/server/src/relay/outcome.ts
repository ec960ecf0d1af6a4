import type { JsonObject } from "@reprise/apis";
import type { Answer } from "../http/answer.ts";

/** What came of one call to a model. */
export type Outcome =
  | { kind: "completed"; answer: Answer; request: JsonObject; response: JsonObject }
  | { kind: "failed"; answer: Answer; overflow: boolean }
  /** The stream has gone to the agent, and its turn to the `Recorder`. */
  | { kind: "streamed" };

/** Takes the turn of a stream. */
export interface Recorder {
  /** The model has finished, and its usage may follow. */
  closing(): void;
  /** The promise settles when `onTurn` has. */
  record(request: JsonObject, response: JsonObject, incomplete: boolean): Promise<unknown> | undefined;
}
