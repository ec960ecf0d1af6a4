import { type Fields, itemsOf, type Rules, spelledLike, valueAt } from "@reprise/apis/prompt-cache";
import { firstDifference, snapshot } from "@reprise/message-snapshot";
import type { Keeper } from "./contents.ts";
import { measure } from "./digest.ts";
import type { Request } from "./history.ts";
import { digestAt, lengthOf, normalOf, type Prompt, readItem, sizeAt } from "./prompt.ts";
import type { Source } from "./read.ts";

/** An edit that ended the provider's caching of an earlier request. */
export interface PrefixBreak {
  /** The first field that differs, such as `system[0].text`. A watcher that is short of room names only `system[0]`. */
  path: string;
  /** About how much of the earlier request follows it, and is paid for in full again. */
  resentBytes: number;
  /** The request's session, if it has one. */
  session?: string;
}

/** A break with what a report needs. It quotes the conversation. */
export interface PrefixBreakDetails extends PrefixBreak {
  /** The size of all the earlier request's prompt, counted as `resentBytes` is. */
  promptBytes: number;
  /** A short piece of the earlier JSON around the change. It is empty if the item was not there, or was not kept. */
  before: string;
  /** The same place in the later request. */
  after: string;
}

/** How two versions of an item differ. */
export interface Change {
  /** The way from the item to the first difference, such as `.content[0].text`. */
  inner: string;
  before: string;
  after: string;
  /** How many bytes of the earlier version stand before the difference. */
  sameBytes: number;
}

const CONTEXT = 24;
const EXCERPT = 72;
/** How many blocks a program may append to the last message between two requests. */
const APPENDED_BLOCKS = 16;

function excerpt(json: string, offset: number): string {
  const start = Math.max(0, offset - CONTEXT);
  // Joined anew, because a slice would keep all of `json` alive.
  const text = Array.from(json.slice(start, start + EXCERPT).toWellFormed()).join("");
  return (start > 0 ? "…" : "") + text + (start + EXCERPT < json.length ? "…" : "");
}

/** Compares two normal forms, either of which may be absent. The way is spelled as in `like`, the later item itself. */
export function changeOf(rules: Rules, earlier: unknown, later: unknown, like: unknown): Change {
  const [a, b] = [earlier, later].map((normal) => spelledLike(rules, normal, like));
  const [before, after] = [JSON.stringify(a) ?? "", JSON.stringify(b) ?? ""];
  let offset = 0;
  while (before.charCodeAt(offset) === after.charCodeAt(offset)) offset++;
  const inner = before && after ? (firstDifference(snapshot(a), b) ?? "") : "";
  return {
    inner: inner.replace(/^(?=[^[])/, "."),
    before: excerpt(before, offset),
    after: excerpt(after, offset),
    sameBytes: measure(before.slice(0, offset))[1] - 2,
  };
}

/** Whether a message has this digest once some blocks are taken off its end. */
function hadDigest(rules: Rules, message: unknown, digest: number): boolean {
  return Object.entries(Object(message) as Fields).some(
    ([key, blocks]) =>
      Array.isArray(blocks) &&
      blocks
        .slice(1, APPENDED_BLOCKS + 1)
        .some(
          (_, count) => readItem(rules, { ...(message as Fields), [key]: blocks.slice(0, -count - 1) })[0] === digest,
        ),
  );
}

/** The break between an earlier request and a prompt that continues it, if there is one. */
export function breakOf(
  { thread, end }: Request,
  prompt: Prompt,
  { rules, head, messages }: Source,
  body: Fields,
  keeper: Keeper,
): PrefixBreakDetails | undefined {
  const earlier = thread.prompt;
  let at = 0;
  while (at < end && digestAt(earlier, at) === digestAt(prompt, at)) at++;
  const message = messages[at - head.length];
  if (at === end || at === lengthOf(prompt) || (at === end - 1 && hadDigest(rules, message, digestAt(earlier, at))))
    return undefined;

  // If the two rows are of different fields, an item was added to the field that comes first, or removed from it.
  const [earlierRank, rank] = [earlier, prompt].map(({ paths }) =>
    at < paths.length ? rules.head.findIndex((field) => field.split("|").includes(paths[at]!)) : Infinity,
  ) as [number, number];
  const [wasThere, isThere] = [earlierRank <= rank, rank <= earlierRank];
  const field = (isThere ? prompt : earlier).paths[at] ?? rules.conversation;
  const value = valueAt(body, field);
  const index = !isThere ? itemsOf(value).length : (head[at]?.index ?? at - head.length);

  const item = isThere ? (head[at]?.value ?? message) : undefined;
  const content = wasThere ? earlier.contents[at] : undefined;
  const [before, after] = [content === undefined ? content : keeper.restore(content), item].map((version) =>
    version === undefined ? version : normalOf(rules, version, field !== rules.conversation),
  );
  const { inner, sameBytes, ...excerpts } = changeOf(rules, before, after, item);

  let promptBytes = 0;
  let resentBytes = -Math.min(sameBytes, sizeAt(earlier, at));
  for (let row = 0; row < end; row++) {
    promptBytes += sizeAt(earlier, row);
    if (row >= at) resentBytes += sizeAt(earlier, row);
  }
  return { path: field + (Array.isArray(value) ? `[${index}]` : "") + inner, resentBytes, promptBytes, ...excerpts };
}
