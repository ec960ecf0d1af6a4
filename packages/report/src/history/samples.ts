import { hash } from "node:crypto";
import type { Piece } from "@reprise/apis/transcript";
import type { Entry } from "./entry.ts";

/** Tells answers apart by what an agent sends back of them. Agents drop reasoning, and space JSON in their own way. */
export function digestOf(answer: readonly Piece[]): string {
  const kept = answer.filter(({ kind }) => kind === "assistant" || kind === "tool call");
  const text = kept.map(({ callId = "", text }) => callId + text).join("");
  return hash("sha1", text.replace(/\s+/g, ""), "base64");
}

/**
 * The turns that sent one and the same request, as the rollouts of one task do. Their requests cannot tell which of
 * them a later turn continues, but their answers can.
 */
export class Samples {
  readonly #byAnswer = new Map<string, { entries: Entry[]; passed: number }>();

  add(entry: Entry, digest: string): void {
    const alike = this.#byAnswer.get(digest) ?? { entries: [], passed: 0 };
    this.#byAnswer.set(digest, alike);
    alike.entries.push(entry);
  }

  /** The first turn with this answer that is not among `continued`, or else the last with it. */
  find(digest: string, continued: ReadonlySet<Entry>): Entry | undefined {
    const alike = this.#byAnswer.get(digest);
    if (!alike) return undefined;
    while (alike.passed < alike.entries.length - 1 && continued.has(alike.entries[alike.passed]!)) alike.passed++;
    return alike.entries[alike.passed];
  }
}
