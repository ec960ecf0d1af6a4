import { type Fields, type HeadItem, itemsOf, normalForm, type Rules } from "@reprise/apis/prompt-cache";
import { measure, mix } from "./digest.ts";

/**
 * What the watcher remembers of a request. Each item, first those of the head and then the messages, has a row of four
 * numbers. The rows are enough to find the item that changed. Its content is needed only to say what changed in it.
 */
export interface Prompt {
  readonly rows: Int32Array;
  /** The field of each item of the head, as the body spelled it. So its length is the row of the first message. */
  readonly paths: readonly string[];
  /** The content of each item, as far as there was room for it. */
  contents: unknown[];
}

/** The columns of a row. The digest is that of the item's normal form, and its lowest two bits are the item's author. */
export const DIGEST = 0;
/** The size of the normal form's JSON. */
export const SIZE = 1;
/** A digest of the item's own bytes, if the caller had them, or else 0. */
export const STAMP = 2;
/** The memory that the item's content takes. */
export const MEMORY = 3;
export const COLUMNS = 4;

/** Who wrote an item: the program (tools, settings, system messages), the user or a tool, or the model. */
export const BY_PROGRAM = 0;
export const BY_USER = 1;
export const BY_MODEL = 2;

export function lengthOf({ rows }: Prompt): number {
  return rows.length / COLUMNS;
}

/** The digest in a row, or `undefined` if there is no such row. */
export function digestAt({ rows }: Prompt, at: number): number {
  return rows[at * COLUMNS + DIGEST]!;
}

export function sizeAt({ rows }: Prompt, at: number): number {
  return rows[at * COLUMNS + SIZE]!;
}

export function authorAt(prompt: Prompt, at: number): number {
  return digestAt(prompt, at) & 3;
}

export function messagesOf(rules: Rules, body: Fields): readonly unknown[] {
  return itemsOf(body[rules.conversation]);
}

/** The normal form of an item. `head` says where it stands, unless it is a message. */
export function normalOf(rules: Rules, item: unknown, head?: unknown): unknown {
  return normalForm(rules, head || !rules.spellOut ? item : rules.spellOut(item));
}

function authorOf(rules: Rules, message: unknown): number {
  if (typeof message !== "object" || message === null) return BY_USER;
  const { role } = message as Fields;
  return role === "system" || role === "developer" ? BY_PROGRAM : rules.byModel(message as Fields) ? BY_MODEL : BY_USER;
}

/** Reads all of an item, and gives the first two columns of its row. */
export function readItem(rules: Rules, item: unknown, head?: HeadItem): [digest: number, size: number] {
  const [digest, size] = measure(normalOf(rules, item, head));
  // The same text means something else in another field.
  return [head ? mix(digest, measure(head.field)[0]) << 2 : (digest << 2) | authorOf(rules, item), size];
}
