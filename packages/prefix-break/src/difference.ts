import { type Fields, itemsOf, type Rules, spelledLike, valueAt } from "@reprise/apis/prompt-cache";
import { firstDifference, snapshot } from "@reprise/message-snapshot";
import type { Keeper } from "./contents.ts";
import { measure } from "./digest.ts";
import type { EarlierRequest } from "./history.ts";
import { digestAt, lengthOf, normalOf, type Prompt, readItem, sizeAt } from "./prompt.ts";
import type { Source } from "./read.ts";

/** How two versions of an item differ. */
export interface Change {
  /** The way from the item to the first difference, such as `.content[0].text`. */
  inner: string;
  /** The JSON of each version. It is empty for one that is absent. */
  before: string;
  after: string;
  /** How many characters the two have in common at their start. */
  offset: number;
}

/** The first difference between two requests: its path, the earlier one's bytes after it and in all, and the change. */
export type Edit = [path: string, resentBytes: number, promptBytes: number, change: Change];

/** How many blocks a program may append to the last message between two requests. */
const APPENDED_BLOCKS = 16;

/** Compares two normal forms, either of which may be absent. The way is spelled as in `like`, the later item itself. */
export function changeOf(rules: Rules, earlier: unknown, later: unknown, like: unknown): Change {
  const [a, b] = [earlier, later].map((normal) => spelledLike(rules, normal, like));
  const [before, after] = [JSON.stringify(a) ?? "", JSON.stringify(b) ?? ""];
  let offset = 0;
  while (before.charCodeAt(offset) === after.charCodeAt(offset)) offset++;
  const inner = before && after ? (firstDifference(snapshot(a), b) ?? "") : "";
  return { inner: inner.replace(/^(?=[^[])/, "."), before, after, offset };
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

/** The edit between an earlier request and a prompt that continues it, if there is one. */
export function editOf(
  { strand, end }: EarlierRequest,
  prompt: Prompt,
  { rules, body, head, messages }: Source,
  keeper: Keeper,
): Edit | undefined {
  const earlier = strand.prompt;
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
  const change = changeOf(rules, before, after, item);

  let promptBytes = 0;
  // Where the changed item's content is known, only its end counts. The 2 is for the quotes of a JSON string.
  let resentBytes = change.before ? measure(change.before.slice(change.offset))[1] - 2 - sizeAt(earlier, at) : 0;
  for (let row = 0; row < end; row++) {
    promptBytes += sizeAt(earlier, row);
    if (row >= at) resentBytes += sizeAt(earlier, row);
  }
  return [field + (Array.isArray(value) ? `[${index}]` : "") + change.inner, resentBytes, promptBytes, change];
}
