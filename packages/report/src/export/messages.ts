import type { ApiName } from "@reprise/apis";
import type { Choice } from "@reprise/apis/transcript";
import type { Exchange } from "../history/conversation-log.ts";
import type { ThreadReport } from "../report.ts";
import { wholeConversationOf } from "./whole-conversation.ts";

/** What an upstream stated about the tokens of an answer. */
export interface AnswerTokens {
  promptTokenIds?: readonly unknown[];
  tokenIds?: readonly unknown[];
  /** One number for each token. */
  logprobs?: readonly unknown[];
  /** The log-probabilities in the API's own form, with the tokens and their alternatives. */
  logprobDetails?: unknown;
}

/** What `messages` cannot hold about one turn's answer. */
export interface ExportedAnswer extends AnswerTokens {
  turn: number;
  /** Where the answer starts in `messages`. Absent if the agent changed the conversation afterwards, or retried. */
  index?: number;
  /** The answer was cut. */
  incomplete?: true;
  /** The other answers, where the request asked for several. */
  otherChoices?: (AnswerTokens & { messages: readonly unknown[] })[];
}

/** One line of `reprise export --format messages`. */
export interface ExportedThread {
  thread: number;
  api: ApiName;
  model: string;
  /** The system prompt, where the API has it beside the messages. */
  system?: unknown;
  tools?: unknown;
  /** The conversation of the thread's last request, and its answer. */
  messages: unknown[];
  /** The conversation starts in the middle, because only the provider has its beginning. */
  partial?: true;
  answers?: ExportedAnswer[];
}

/** Drops the members that say nothing, so that an object is the same before and after it has been JSON. */
export function stated<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as Fields;
}

function tokensOf({ promptTokenIds, tokenIds, logprobs, logprobDetails }: Partial<Choice>): AnswerTokens {
  return stated({ promptTokenIds, tokenIds, logprobs, logprobDetails });
}

function answersOf(thread: readonly Exchange[]): ExportedAnswer[] {
  const lastEdited = thread.findLastIndex(({ entry }) => entry.prefixBreak);
  return thread.flatMap(({ entry, choices: [first = {}, ...others] }, at) => {
    const more = stated({
      incomplete: entry.incomplete || undefined,
      ...tokensOf(first),
      otherChoices:
        others.length > 0 ? others.map((other) => ({ messages: other.items, ...tokensOf(other) })) : undefined,
    });
    if (Object.keys(more).length === 0) return [];
    const isInPlace = at >= lastEdited && thread[at + 1]?.entry.shape.items !== entry.shape.items;
    return [{ turn: entry.turn, ...(isInPlace && { index: entry.shape.items }), ...more }];
  });
}

/** Each thread's conversation in its API's own form. */
export function* messagesOf(
  threads: readonly ThreadReport[],
  exchanges: readonly Exchange[],
): Generator<ExportedThread, void> {
  for (const { thread, model, turns } of threads) {
    const own = turns.map((turn) => exchanges[turn - 1]!);
    const last = own.at(-1)!;
    const { system, tools, messages, isPartial } = wholeConversationOf(last);
    const answers = answersOf(own);
    yield stated({
      thread,
      api: last.entry.api,
      model,
      system,
      tools,
      messages,
      partial: isPartial || undefined,
      answers: answers.length > 0 ? answers : undefined,
    });
  }
}
