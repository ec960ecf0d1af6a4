import { withTape } from "@reprise/json-bytes/internal";
import { recognize, type Recognition } from "./admit.ts";
import { assemble, type Plan } from "./assemble.ts";
import type { Owner } from "./conversation.ts";
import { keep, type Wishes } from "./keep.ts";
import { readFields, type Body } from "./read.ts";
import { isCheapToCompare, roomLeft, sampleFields } from "./sample.ts";
import type { Store } from "./store.ts";
import type { WrittenBody } from "./written.ts";

/** Why the cache left a body to its caller. */
export type SkipReason = "not a plain object" | "small body" | "mostly numbers" | "new content" | "cache is full";

/** Below this size, Reprise's own work is about what it would save. */
const MIN_BODY_SIZE = 8192;

/** A conversation with its text takes about this many times its size. */
const KEPT_WITH_TEXT = 3.5;

/** A caller that can serialize by itself is better off doing so, unless this share of the body is known. */
const MIN_KNOWN_SHARE = 1 / 3;

/**
 * Turns a body into bytes. Writing directly is the base, and the cache is a gain on top of it. If this declines, it has
 * run none of the body's getters. It throws `Untapeable` for a cycle or a BigInt.
 */
export function encode(store: Store, body: Body, owner: Owner, wishes: Wishes): WrittenBody | SkipReason {
  if (!wishes.always && roomLeft(body, MIN_BODY_SIZE) >= 0) return "small body";

  const fields = sampleFields(body, owner.scope, (hash) => store.knows(hash));
  // The runtime writes numbers faster, and a snapshot of one is larger than its bytes.
  const isNumbers = fields.reduce((sum, { size, numberSize }) => sum + 2 * numberSize - size, 0) > 0;
  if (!wishes.always && isNumbers) return "mostly numbers";

  store.beginRequest();
  const size = fields.reduce((sum, field) => sum + field.size, 0);
  // Where the caller's own encoder beats writing, it also beats comparing many short strings that were parsed anew.
  const mustBeCheap = size < wishes.directFrom && !wishes.text;
  const lists = fields
    .filter((field) => 2 * field.numberSize < field.size && (!mustBeCheap || isCheapToCompare(body, field)))
    .map((field) => recognize(store, owner, field));
  if (size < wishes.directFrom) {
    const held = lists.reduce((sum, list) => sum + list.heldSize, 0);
    const seen = lists.reduce((sum, list) => sum + (list.isSecondSight ? list.size - list.heldSize : 0), 0);
    if (held + seen <= size * MIN_KNOWN_SHARE) return "new content";
    if (held < size * MIN_KNOWN_SHARE && !store.hasRoom(seen * KEPT_WITH_TEXT)) return "cache is full";
  }

  return withTape((tape) => {
    const listOf = (name: string): Recognition | undefined => lists.find(({ key }) => key === name);
    const plans = readFields(tape, body, (key) => listOf(key)?.known).map((field): Plan => {
      const list = listOf(field.key);
      return { field, list, known: list?.known, spans: field.spans };
    });
    const written = assemble(tape.tokens, plans);
    for (const [at, plan] of plans.entries())
      keep({ store, owner, wishes, tokens: tape.tokens, written }, plan, written.fields[at]!);
    if (wishes.text) {
      written.joinText();
      for (const { conversation } of written.fields) if (conversation) store.recharge(conversation);
    }
    return written;
  });
}
