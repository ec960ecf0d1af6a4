import { firstDifference, isPlainObject, snapshot, toJson } from "@reprise/message-snapshot";
import { itemsOf, valueOf } from "./apis/rules.ts";
import { listsOf, type Prompt, type Request } from "./history.ts";
import { type Fields, spelledLike } from "./normal-form.ts";
import { byteLength, type Part, sizeOf } from "./parts.ts";

/** An edit that ended the provider's caching of an earlier request. */
export interface PrefixBreak {
  /** The first field that differs, such as `system[0].text`. */
  path: string;
  /** About how much of the earlier request follows it, and is paid for in full again. */
  resentBytes: number;
}

/** A break with what a report needs. It quotes the conversation. */
export interface PrefixBreakDetails extends PrefixBreak {
  /** The size of all the earlier request's prompt, counted as `resentBytes` is. */
  promptBytes: number;
  /** A short piece of the earlier JSON around the change; empty if the item was not there. */
  before: string;
  /** The same place in the later request. */
  after: string;
}

/** Where two prompts differ: a field's number, an item's index, and the item's JSON in each. */
export type Place = [field: number, at: number, before: string, after: string];

const CONTEXT = 24;
const EXCERPT = 72;

function jsonOf(part: Part | undefined): string {
  return part ? toJson(part.normal)! : "";
}

function onlyAppends(before: string, after: string): boolean {
  const [a, b] = JSON.parse(`[${before},${after || 0}]`) as unknown[];
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const key = "output" in a ? "output" : "content";
  const blocks = itemsOf(a[key]);
  const kept = itemsOf(b[key]).slice(0, blocks.length);
  return JSON.stringify({ ...a, [key]: blocks }) === JSON.stringify({ ...b, [key]: kept });
}

/** The first place where `prompt` differs from the whole of `earlier`. */
export function firstPlace(earlier: Request, prompt: Prompt): Place | undefined {
  for (const [field, before] of listsOf(earlier).entries()) {
    const after = prompt.lists[field]!;
    const grows = after === prompt.messages;
    const end = Math.max(before.length, grows ? 0 : after.length);
    for (let at = 0; at < end; at++) {
      if (before[at] === after[at]) continue;
      // Two parts can have one content, if the first had left the index when the second came.
      const [a, b] = [jsonOf(before[at]), jsonOf(after[at])];
      if (a !== b && !(grows && at === end - 1 && onlyAppends(a, b))) return [field, at, a, b];
    }
  }
  return undefined;
}

function excerpt(json: string, offset: number): string {
  const start = Math.max(0, offset - CONTEXT);
  // Joined anew, because a slice would keep all of `json` alive.
  const text = Array.from(json.slice(start, start + EXCERPT).toWellFormed()).join("");
  return (start > 0 ? "…" : "") + text + (start + EXCERPT < json.length ? "…" : "");
}

/** Names the difference at `place` as `body` spells it, and measures what follows. */
export function describe(earlier: Request, body: Fields, [number, at, before, after]: Place): PrefixBreakDetails {
  const { rules } = earlier.thread;
  const lists = listsOf(earlier);
  const field = rules.fields[number]!;
  const changed = lists[number]![at];
  if (changed) changed.size ||= byteLength(before);

  const value = valueOf(field, body);
  const items = itemsOf(value);
  let index = at;
  // Items that are no part of the prompt still count in a path. Messages never are such items.
  for (let i = 0; number !== rules.conversation && i <= index && i < items.length; i++) {
    if (field.normal(items[i]) === undefined) index++;
  }
  const item = items[index];
  const spell = (json: string): unknown => spelledLike(JSON.parse(json), item);
  let inner = "";
  if (changed && after) {
    // The path's steps are those of the body's own spelling, which most often is the normal one.
    const [a, b] = field.normal(item) === item ? [changed.normal, item] : [snapshot(spell(before)), spell(after)];
    inner = firstDifference(a, b) ?? "";
  }
  const path = field.path + (Array.isArray(value) ? `[${index}]` : "") + inner.replace(/^(?=[^[])/, ".");

  let offset = 0;
  while (before.charCodeAt(offset) === after.charCodeAt(offset)) offset++;
  let resentBytes = byteLength(before.slice(offset));
  let promptBytes = 0;
  lists.forEach((list, other) => {
    for (let i = 0; i < list.length; i++) {
      const size = sizeOf(list[i]!);
      promptBytes += size;
      // A setting is reported after the messages, but the provider puts it before them.
      if (other === number ? i > at : other > number || other === rules.conversation) resentBytes += size;
    }
  });
  return { path, resentBytes, promptBytes, before: excerpt(before, offset), after: excerpt(after, offset) };
}
