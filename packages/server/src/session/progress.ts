import type { Reply } from "@reprise/apis";
import type { Answer } from "../http/answer.ts";
import type { Turn } from "./turn.ts";

/** How far one request of an agent has got: its latest turn. */
export interface Progress {
  readonly turn: Turn;
  readonly answer: Answer;
  /** What the model said, in a session with a simulated user. */
  readonly reply: Reply | undefined;
  /** The simulated messages that this turn's request had after the agent's own. */
  readonly added: readonly unknown[];
  /** Settles when `onTurn` has. */
  readonly reported: Promise<unknown> | undefined;
  /** The simulated user's answer to the turn, once it has been asked for. */
  said?: Promise<string | undefined>;
}
