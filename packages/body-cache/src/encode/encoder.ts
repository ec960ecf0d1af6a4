import { withTape } from "@reprise/json-bytes/internal";
import { recognize } from "./admit.ts";
import { assemble, newSize, type Plan } from "./assemble.ts";
import type { Owner } from "./conversation.ts";
import { layOut } from "./layout.ts";
import { continues, match } from "./match.ts";
import { readFields, type Body } from "./read.ts";
import { MIN_LIST_SIZE, roomLeft, sampleFields } from "./sample.ts";
import { itemsOf, shareStrings, witnessOf } from "./snapshots.ts";
import type { Store } from "./store.ts";
import type { WrittenBody } from "./written.ts";

/** Why the cache left a body to its caller. */
export type SkipReason = "not a plain object" | "small body" | "new content" | "cache is full";

/** What a caller wants of the cache. */
export interface Wishes {
  /** `"large"` writes every body that is not small, and `"known"` only one that the cache saves work on. */
  readonly write: "always" | "large" | "known";
  /** Have the body's text ready, and keep the items' texts for the next time. */
  readonly text?: boolean;
}

/** Below this size, Reprise's own work is about what it would save. */
const MIN_BODY_SIZE = 8192;

/** What is kept of a list takes about this many times its size: its bytes, and the strings of its snapshots. */
const COPIES = 2.5;

/** A caller that can serialize by itself is better off doing so, unless this share of the body is known. */
const MIN_KNOWN_SHARE = 1 / 3;

/** A cache that must write every body also keeps some at first sight, until this share of it is full. */
const FIRST_SIGHT_SHARE = 1 / 8;

/**
 * Turns a body into bytes. Writing directly is the base, and the cache is a gain on top of it. If this declines, it has
 * run none of the body's getters. It throws `Untapeable` for a cycle or a BigInt.
 */
export function encode(store: Store, body: Body, owner: Owner, wishes: Wishes): WrittenBody | SkipReason {
  if (wishes.write !== "always" && roomLeft(body, MIN_BODY_SIZE) >= 0) return "small body";

  store.beginRequest();
  const lists = sampleFields(body, owner.scope).map((field) => recognize(store, owner, field));
  const copies = wishes.text ? COPIES + 1 : COPIES;
  if (wishes.write === "known") {
    const size = lists.reduce((sum, list) => sum + list.size, 0);
    const held = lists.reduce((sum, list) => sum + list.heldSize, 0);
    const seen = lists.reduce((sum, list) => sum + (list.isSecondSight ? list.size - list.heldSize : 0), 0);
    if (held + seen <= size * MIN_KNOWN_SHARE) return "new content";
    if (held < size * MIN_KNOWN_SHARE && !store.hasRoom(seen * copies)) return "cache is full";
  }

  return withTape((tape) => {
    const plans = readFields(tape, body).map((field): Plan => {
      const list = field.size < MIN_LIST_SIZE ? undefined : lists.find(({ key }) => key === field.key);
      return { field, list, known: list?.known, spans: match(tape.tokens, field, list?.known) };
    });
    const written = assemble(tape.tokens, plans);
    plans.forEach((plan, at) => {
      const { field, list, known, spans } = plan;
      const place = written.fields[at]!;
      shareStrings(tape.tokens, plan, place.items);
      const replaced = known && continues(field, spans, known) ? known : undefined;
      const cost = (replaced ? newSize(plan) : field.size) * copies;
      const isWelcome =
        list?.isSecondSight || (wishes.write === "always" && store.bytes + cost <= store.limit * FIRST_SIGHT_SHARE);
      if (!list || !(replaced || (isWelcome && newSize(plan) > 0)) || !store.hasRoom(cost)) return;
      const witness = replaced ? replaced.witness : witnessOf(plan);
      const items = itemsOf(tape.tokens, plan, place.items, Boolean(replaced) || !witness);
      const conversation = {
        owner,
        keys: list.keys,
        items,
        parts: layOut(plan, written, place),
        ends: place.ends,
        witness,
      };
      if (store.keep(conversation, replaced)) Object.assign(place, { items, conversation });
    });
    if (wishes.text) {
      written.joinText();
      for (const { conversation } of written.fields) if (conversation) store.recharge(conversation);
    }
    return written;
  });
}
