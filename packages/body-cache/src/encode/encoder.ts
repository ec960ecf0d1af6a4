import { resolve, withTape } from "@reprise/json-bytes/internal";
import { hashString } from "@reprise/message-snapshot/internal";
import { recognize, type Recognition } from "./admit.ts";
import { assemble, type Write } from "./assemble.ts";
import { likelyCost, type Conversation, type Owner } from "./conversation.ts";
import { keep, type Wishes } from "./keep.ts";
import { match, type Field } from "./match.ts";
import { roomLeft, sampleField, type Body, type SampledField } from "./sample.ts";
import type { Store } from "./store.ts";
import type { WrittenBody } from "./written.ts";

/** Why the cache left a body to its caller. */
export type SkipReason =
  | "not a plain object"
  | "small body"
  | "mostly numbers"
  | "new content"
  | "cache is full"
  | "the runtime is faster";

/** Below this size, Reprise's own work is about what it would save. */
const MIN_BODY_SIZE = 8192;

/** A caller that can serialize by itself is better off doing so, unless this share of the body is known. */
const MIN_KNOWN_SHARE = 1 / 3;

/**
 * Turns a body into bytes. Writing directly is the base, and the cache is a gain on top of it. If this declines, it has
 * run none of the body's getters. It throws `Untapeable` for a cycle or a BigInt.
 */
export function encode(write: Write, store: Store, body: Body, owner: Owner, wishes: Wishes): WrittenBody | SkipReason {
  const lists = listsOf(store, body, owner, wishes);
  if (typeof lists === "string") return lists;
  return withTape((tape) => {
    const fields: Field[] = [];
    for (const key of Object.keys(body)) {
      const value = resolve(body[key], key);
      if (value !== undefined) fields.push(match(tape, key, value, lists.get(key)));
    }
    const written = assemble(write, tape.tokens, fields);
    fields.forEach((field, at) => keep({ store, wishes, tokens: tape.tokens, written }, field, written.fields[at]!));
    if (wishes.text) {
      written.joinText();
      for (const { conversation } of written.fields) if (conversation) store.recharge(conversation);
    }
    return written;
  });
}

/** A fast encoder writes short items sooner than they are compared, unless the caller has kept their strings. */
function isQuickToCompare({ isKept, size, count }: SampledField): boolean {
  return isKept || size >= 4000 * count;
}

/** The body's lists that are worth caching, by their names, or else why its caller had better serialize it. */
function listsOf(store: Store, body: Body, owner: Owner, wishes: Wishes): Map<string, Recognition> | SkipReason {
  const { always, directFrom, cacheFrom = 0, itemSize = 0, text } = wishes;
  if (!always && roomLeft(body, MIN_BODY_SIZE) >= 0) return "small body";
  if (cacheFrom > 0 && !store.looks.isDue()) return "the runtime is faster";

  store.beginRequest();
  const scope = hashString(0, owner.scope, Infinity);
  const found: [SampledField, Conversation | undefined][] = [];
  let [size, numberSize, count] = [0, 0, 0];
  for (const key of Object.keys(body)) {
    const field = sampleField(body, key, scope, store);
    if (!field) continue;
    // The runtime writes numbers faster, and a snapshot of one is larger than its bytes.
    const isText = 2 * field.numberSize < field.size;
    const known = isText ? store.find(owner, field.samples) : undefined;
    if (isText) found.push([field, known]);
    size += field.size;
    count += field.count;
    numberSize += field.numberSize;
  }
  if (!always && 2 * numberSize > size) return "mostly numbers";

  const isDirect = Math.max(size + count * itemSize, cacheFrom) >= directFrom;
  if (cacheFrom > 0) {
    // A few large items make up a typical conversation, so its samples are often off by a factor of three.
    const isLarge = size >= 3 * cacheFrom || found.some(([, known]) => known && known.ends.at(-1)! >= cacheFrom);
    const canGain =
      isDirect || text || found.some(([field]) => field.size > size * MIN_KNOWN_SHARE && isQuickToCompare(field));
    if (!canGain || (!isLarge && roomLeft(body, cacheFrom) >= 0)) return "the runtime is faster";
  }
  store.looks.paidOff();

  const lists = new Map<string, Recognition>();
  let [held, due, cost] = [0, 0, 0];
  for (const [field, known] of found) {
    const list = recognize(store, owner, field, known, cacheFrom > 0 && directFrom > cacheFrom);
    lists.set(field.key, list);
    held += list.heldSize;
    if (!list.isDue) continue;
    due += field.size - list.heldSize;
    cost += likelyCost(field.size - list.heldSize, field.count, text);
  }
  if (isDirect || held > size * MIN_KNOWN_SHARE) return lists;
  if (held + due <= size * MIN_KNOWN_SHARE) return "new content";
  return store.hasRoom(cost) ? lists : "cache is full";
}
