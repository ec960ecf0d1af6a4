import { Buffer } from "node:buffer";
import { objectsOf } from "@reprise/apis/json";
import type { JsonObject } from "@reprise/apis";
import { type Piece, type PieceKind, toolPieces, type Transcript } from "@reprise/apis/transcript";
import type { Lineage } from "./lineage.ts";

/** What a part of a context is. */
export type ContextKind = "tools" | "system" | "user" | "assistant" | "tool result";

/** The result of one tool call. */
export interface ToolResult {
  readonly name: string;
  readonly bytes: number;
  /** The turn that called the tool, if it was recorded. */
  readonly turn: number | undefined;
}

/** What a request is made of, without any of its text. */
export interface PromptShape {
  /** The size of each part. A key is a kind, and for a tool result it goes on with a colon and the tool's name. */
  readonly parts: ReadonlyMap<string, number>;
  readonly bytes: number;
  readonly largestResult: ToolResult | undefined;
  /** How many items the conversation has, and how many blocks these have. */
  readonly items: number;
  readonly blocks: number;
  /** The blocks that have a cache marker, counted from 0. A marker on the tools or the system prompt is at -1. */
  readonly markers: readonly number[];
  /** The longest lifetime that a marker asks for, or 0. */
  readonly markedForMs: number;
}

/** A piece without its text. */
export interface Block extends Omit<Piece, "text" | "hiddenBytes"> {
  readonly bytes: number;
  /** Filled in when the block joins a conversation, since a result's tool is named only by the call before it. */
  part?: string;
  result?: ToolResult;
}

/** The blocks of one item. */
export type Blocks = readonly Block[];

const CONTEXT_KINDS: Record<PieceKind, ContextKind> = {
  system: "system",
  user: "user",
  assistant: "assistant",
  reasoning: "assistant",
  "tool call": "assistant",
  "tool result": "tool result",
  tools: "tools",
};

/** What a block takes beside its text: its role, its ids and the tokens around them. */
const FRAME_BYTES = 24;

export function blocksOf(pieces: readonly Piece[]): Blocks {
  return pieces.map(({ kind, text, hiddenBytes = 0, name, callId, markedForMs }) => {
    const bytes = FRAME_BYTES + Buffer.byteLength(text) + Math.round(hiddenBytes);
    return { kind, name, callId, markedForMs, bytes, part: undefined, result: undefined };
  });
}

/** Turns share their messages and tools, so each is measured once. */
const measured = new WeakMap<object, Blocks>();

function measure<Value>(value: Value, piecesOf: (value: Value) => Piece[]): Blocks {
  if (typeof value !== "object" || value === null) return blocksOf(piecesOf(value));
  let blocks = measured.get(value);
  if (!blocks) measured.set(value, (blocks = blocksOf(piecesOf(value))));
  return blocks;
}

/**
 * Follows the make-up of one conversation from request to request. A request may have thousands of items, of which
 * nearly all are the very objects that the last request had at the same place. Only the others are looked into.
 */
export class Tally {
  readonly #transcript: Transcript;
  /** The last request's items. They are kept only to be compared, so they may be let go at any time. */
  #items: unknown[] = [];
  /** The turn that they are from. */
  #itemsOf: number | undefined;
  readonly #blocks: Blocks[] = [];
  #setup: Blocks[] = [];
  /** For each item, and for the end, how many blocks come before it. */
  readonly #starts = [0];
  readonly #marked = new Set<number>();
  readonly #parts = new Map<string, number>();
  readonly #calls = new Map<string, { name: string; turn: number | undefined }>();
  /** `null` while it has to be searched for. */
  #largestResult: ToolResult | undefined | null;

  constructor(transcript: Transcript) {
    this.#transcript = transcript;
  }

  forgetItems(): void {
    this.#items = [];
    this.#itemsOf = undefined;
  }

  /** Notes the tool calls of an answer, so that their results can be traced to its turn. */
  noteAnswer(answer: readonly Blocks[], turn: number): void {
    for (const { kind, name = "", callId } of answer.flat()) {
      if (kind === "tool call") this.#calls.set(callId || name, { name, turn });
    }
  }

  /** Takes a request that holds the whole conversation. */
  replace(items: readonly unknown[], turn: number, unchanged: Lineage["unchanged"]): void {
    this.#truncate(items.length);
    const known = this.#items;
    const { start, end } = unchanged && unchanged.asIn === this.#itemsOf ? unchanged : { start: -1, end: -1 };
    for (let at = 0; at < items.length; at++) {
      if (at === start && (at = end) === items.length) break;
      const item = items[at];
      if (at < known.length && item === known[at]) continue;
      known[at] = item;
      this.#set(at, this.#measure(item));
    }
    this.#itemsOf = turn;
  }

  /** Takes a request that goes on from what the provider holds: the first `length` items, and then `answer`. */
  extend(length: number, answer: readonly Blocks[], items: readonly unknown[]): void {
    this.#truncate(length);
    this.forgetItems();
    for (const blocks of [...answer, ...items.map((item) => this.#measure(item))])
      this.#set(this.#blocks.length, blocks);
  }

  /** Takes a request's tools and system prompt. */
  setUp(request: JsonObject): void {
    const transcript = this.#transcript;
    this.#setup = [
      ...objectsOf(transcript.toolsOf(request)).map((tool) => measure(tool, toolPieces)),
      measure(transcript.systemOf(request), (system) => transcript.systemPieces(system)),
    ];
  }

  /** The shape of the request that was taken last. */
  shapeOf(lastMarkedForMs: number | undefined): PromptShape {
    const starts = this.#starts;
    const items = this.#blocks.length;
    for (let at = starts.length - 1; at < items; at++) starts.push(starts[at]! + this.#blocks[at]!.length);
    const blocks = starts[items]!;

    const markers: number[] = [];
    let markedForMs = 0;
    const mark = (position: number, lifetime: number | undefined): void => {
      if (lifetime === undefined) return;
      markers.push(position);
      markedForMs = Math.max(markedForMs, lifetime);
    };
    const parts = new Map(this.#parts);
    for (const list of this.#setup) {
      for (const block of list) {
        const part = CONTEXT_KINDS[block.kind];
        parts.set(part, (parts.get(part) ?? 0) + block.bytes);
        mark(-1, block.markedForMs);
      }
    }
    for (const at of this.#marked) this.#blocks[at]!.forEach((block, i) => mark(starts[at]! + i, block.markedForMs));
    mark(blocks - 1, lastMarkedForMs);

    let bytes = 0;
    for (const size of parts.values()) bytes += size;
    if (this.#largestResult === null) {
      this.#largestResult = undefined;
      for (const list of this.#blocks) for (const { result } of list) this.#offer(result);
    }
    return { parts, bytes, largestResult: this.#largestResult, items, blocks, markers, markedForMs };
  }

  #measure(item: unknown): Blocks {
    return measure(item, (value) => this.#transcript.piecesOf(value));
  }

  #truncate(length: number): void {
    while (this.#blocks.length > length) {
      this.#set(this.#blocks.length - 1, []);
      this.#blocks.pop();
    }
    this.#items.length = Math.min(this.#items.length, length);
    this.#starts.length = Math.min(this.#starts.length, length + 1);
  }

  #set(at: number, blocks: Blocks): void {
    const old = this.#blocks[at] ?? [];
    if (old.length !== blocks.length) this.#starts.length = Math.min(this.#starts.length, at + 1);
    this.#blocks[at] = blocks;
    this.#marked.delete(at);
    blocks.forEach((block, i) => {
      // A block that only lost or gained a marker stays the result of the same call, even if ids repeat.
      const { kind, callId, bytes, part, result } = old[i] ?? {};
      if (kind === block.kind && callId === block.callId && bytes === block.bytes)
        Object.assign(block, { part, result });
      block.part ??= this.#place(block);
      this.#count(block.part, block.bytes);
      this.#offer(block.result);
      if (block.markedForMs !== undefined) this.#marked.add(at);
    });
    old.forEach(({ part, bytes, result }, i) => {
      this.#count(part!, -bytes);
      if (result && result === this.#largestResult && result !== blocks[i]?.result) this.#largestResult = null;
    });
  }

  /** Finds the part that a block belongs to. */
  #place(block: Block): string {
    const { kind, name = "", callId, bytes } = block;
    const call = this.#calls.get(callId || name);
    if (kind === "tool call" && call?.name !== name) this.#calls.set(callId || name, { name, turn: undefined });
    if (kind !== "tool result") return CONTEXT_KINDS[kind];
    block.result = { name: name || call?.name || "", bytes, turn: call?.turn };
    return `${kind}:${block.result.name}`;
  }

  #count(part: string, bytes: number): void {
    const total = (this.#parts.get(part) ?? 0) + bytes;
    if (total > 0) this.#parts.set(part, total);
    else this.#parts.delete(part);
  }

  #offer(result: ToolResult | undefined): void {
    const largest = this.#largestResult;
    if (result && largest !== null && result.bytes > (largest?.bytes ?? 0)) this.#largestResult = result;
  }
}
