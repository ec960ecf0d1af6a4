import { APIS } from "@reprise/apis";
import { type Choice, isByModel, type Piece, type Transcript } from "@reprise/apis/transcript";
import type { Turn } from "@reprise/server";
import { itemsOf } from "../recorded.ts";
import type { Entry } from "./entry.ts";
import { endOf } from "./history.ts";

/** What one turn added to its conversation. */
export interface Exchange {
  readonly entry: Entry;
  readonly parent: Exchange | undefined;
  /** What the request has that the conversation did not. */
  readonly input: readonly Piece[];
  readonly answer: readonly Piece[];
  readonly choices: readonly Choice[];
  /** The whole turn, until a later request holds all of its conversation. Keeping each would take quadratic memory. */
  recorded: Turn | undefined;
  /** How many pieces the request's last item has. */
  readonly lastPieces: number;
  /** The texts of the input so far. All exchanges that descend from one first turn share this set. */
  readonly seen: Set<string>;
}

function inputAfter(parent: Exchange, entry: Entry, items: readonly unknown[], transcript: Transcript): Piece[] {
  const piecesOf = (item: unknown): Piece[] => transcript.piecesOf(item);
  if (entry.isHeld) return items.flatMap(piecesOf);
  const known = parent.entry.shape.items;
  if (!entry.prefixBreak && items.length >= known) {
    const appended = piecesOf(items[known - 1]).slice(parent.lastPieces);
    const added = Array.from({ length: items.length - known }, (_, at) => piecesOf(items[known + at]));
    // The request repeats the last answer, which the conversation has already.
    const first =
      parent.answer.length > 0 ? added.findIndex((pieces) => pieces.length > 0 && !pieces.some(isByModel)) : 0;
    return [...appended, ...(first < 0 ? [] : added.slice(first).flat())];
  }
  const { after } = endOf(items, transcript);
  if (items.length > known) return after;
  // The agent has made its history shorter. What it put in the place of the old messages, such as a summary, is new.
  const before = items.flatMap(piecesOf).slice(0, -after.length || undefined);
  return [...before.filter(({ kind, text }) => kind === "user" && !parent.seen.has(text)), ...after];
}

/** Keeps the text of the conversations, each message once. */
export class ConversationLog {
  /** In the order of the turns. */
  readonly exchanges: Exchange[] = [];

  add(entry: Entry, recorded: Turn): void {
    const { transcript } = APIS[entry.api];
    const piecesOf = (item: unknown): Piece[] => transcript.piecesOf(item);
    const items = itemsOf(recorded);
    const parent = entry.parent && this.exchanges[entry.parent.turn - 1]!;
    const input = parent
      ? inputAfter(parent, entry, items, transcript)
      : [...transcript.systemPieces(transcript.systemOf(recorded.request)), ...items.flatMap(piecesOf)];
    const seen = parent?.seen ?? new Set<string>();
    for (const { kind, text } of input) if (kind === "user") seen.add(text);
    const choices = transcript.choicesOf(recorded.response);
    const answer = (choices[0]?.items ?? []).flatMap(piecesOf);
    const lastPieces = piecesOf(items.at(-1)).length;
    this.exchanges.push({ entry, parent, input, answer, choices, recorded, lastPieces, seen });
    if (parent && !entry.isHeld && !parent.entry.isHeld) parent.recorded = undefined;
  }
}
