import { objectOf, parseAnswer } from "@reprise/apis/json";
import type { Piece } from "@reprise/apis/transcript";
import type { Origin } from "./entry.ts";

/** A sub-agent starts soon after the call that asks for it, so only the newest arguments are kept. */
const MAX_TASKS = 256;
/** Shorter text can be alike by chance. */
const MIN_TASK_LENGTH = 12;
/** An agent may put some words of its own around the task. A message that is longer than this only quotes it. */
const MAX_WRAPPING = 3;

interface Task {
  readonly text: string;
  readonly origin: Origin;
  readonly opening: number;
}

/**
 * Finds sub-agents. No API says that a conversation is one. But its first message is the task that the main agent
 * wrote, as an argument of a tool call.
 *
 * An `opening` is the size of a conversation's first request. Two runs of one task have the same, and so one is not
 * taken for the other's sub-agent when the model passes that task to a tool.
 */
export class SubAgentFinder {
  readonly #tasks: Task[] = [];

  noteCalls(calls: readonly Piece[], turn: number, opening: number): void {
    calls.forEach(({ name = "", text: json }, call) => {
      for (const text of Object.values(objectOf(parseAnswer(json)))) {
        if (typeof text !== "string" || text.trim().length < MIN_TASK_LENGTH) continue;
        this.#tasks.push({ text: text.trim(), origin: { turn, tool: name, call }, opening });
        if (this.#tasks.length > MAX_TASKS) this.#tasks.shift();
      }
    });
  }

  /** The call that asked for the conversation which opens with `pieces`. */
  originOf(pieces: readonly Piece[], opening: number): Origin | undefined {
    const messages = pieces.filter(({ kind }) => kind === "user").map(({ text }) => text);
    const holds = (task: string): boolean =>
      messages.some((message) => message.length <= MAX_WRAPPING * task.length && message.includes(task));
    const at = this.#tasks.findLastIndex((task) => task.opening !== opening && holds(task.text));
    return this.#tasks[at]?.origin;
  }
}
