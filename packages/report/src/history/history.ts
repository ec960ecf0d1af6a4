import { APIS } from "@reprise/apis";
import { strippedText } from "@reprise/apis/prompt-cache";
import { isByModel, type Piece, type Transcript } from "@reprise/apis/transcript";
import type { Turn } from "@reprise/server";
import type { Priced } from "../prices/pricer.ts";
import { itemsOf, modelOf } from "../recorded.ts";
import type { Entry } from "./entry.ts";
import { LineageFinder } from "./lineage.ts";
import { type Blocks, blocksOf, Tally } from "./prompt-shape.ts";
import { digestOf, Samples } from "./samples.ts";
import { SubAgentFinder } from "./sub-agents.ts";

/** How much of the conversations' content the tallies may keep alive. */
const MAX_KEPT_BYTES = 64 * 2 ** 20;

/** An entry, with what later turns need to find their place after it. */
interface Link {
  readonly entry: Entry;
  /** Shared by all turns that descend from one first turn. */
  readonly tally: Tally;
  /** The size of that first turn's request. */
  readonly opening: number;
  readonly answer: readonly Blocks[];
  readonly digest: string;
  /** The turn that this request extends, if it is not the first. */
  readonly extended: Link | undefined;
  /** Set once the request has been repeated, and shared with the repeats. */
  samples: Samples | undefined;
}

/** The last thing that the model said in a conversation, and what came after it. */
export function endOf(items: readonly unknown[], transcript: Transcript): { answer: Piece[]; after: Piece[] } {
  const [answer, after]: [Piece[][], Piece[][]] = [[], []];
  for (let at = items.length - 1; at >= 0; at--) {
    const pieces = transcript.piecesOf(items[at]);
    if (pieces.some(isByModel)) answer.push(pieces);
    else if (answer.length > 0) break;
    else after.push(pieces);
  }
  return { answer: answer.reverse().flat(), after: after.reverse().flat() };
}

/** Takes turns one by one, and works out how each follows from those before. */
export class History {
  readonly entries: Entry[] = [];
  readonly #links: Link[] = [];
  readonly #continued = new Set<Entry>();
  readonly #lineage = new LineageFinder();
  readonly #subAgents = new SubAgentFinder();
  /** For conversations that the provider holds: by the id of an answer, or of a whole conversation. */
  readonly #byId = new Map<string, Link>();
  /** The tallies that keep items, least recently used first, with the size of those. */
  readonly #keeping = new Map<Tally, number>();
  #keptBytes = 0;

  add(turn: Turn, priced: Priced): Entry {
    const { request, response, usage } = turn;
    const api = APIS[turn.api];
    const { transcript } = api;
    const model = modelOf(turn);
    const items = itemsOf(turn);
    const number = this.entries.length + 1;

    const found = this.#lineage.find(turn, number);
    const conversationId = transcript.conversationIdOf?.(request);
    const heldId = conversationId ?? api.continuedAnswerId?.(request);
    const isHeld = heldId !== undefined;
    const earlier = isHeld ? this.#byId.get(heldId) : this.#links[(found.continues ?? 0) - 1];
    const prefixBreak = isHeld ? undefined : found.prefixBreak;
    const repeats = !isHeld && !prefixBreak && earlier?.entry.shape.items === items.length;

    const tally = earlier?.tally ?? new Tally(transcript);
    if (isHeld && earlier) tally.extend(earlier.entry.shape.items, earlier.answer, items);
    else tally.replace(items, number, found.unchanged);
    if (!(isHeld && earlier && transcript.holdsSetup)) tally.setUp(request);
    const caching = transcript.cachingOf(request, model);
    const shape = tally.shapeOf(caching.lastMarkedForMs);
    this.#keep(tally, shape.bytes);

    const extended = repeats ? earlier!.extended : earlier;
    // A retry takes the place of an answer that was cut. Any other repeat is a second answer beside the first.
    const isRetry = repeats && earlier!.entry.incomplete;
    const parent = isRetry ? earlier!.entry : this.#parentAmong(extended, items, transcript, isHeld);
    if (parent) this.#continued.add(parent);
    const opening = earlier?.opening ?? shape.bytes;
    const answer = (transcript.choicesOf(response)[0]?.items ?? []).map((item) => transcript.piecesOf(item));
    const calls = answer.flat().filter(({ kind }) => kind === "tool call");
    const entry: Entry = {
      turn: number,
      api: turn.api,
      model,
      upstream: turn.upstream,
      startedAt: turn.startedAt,
      durationMs: turn.durationMs,
      usage,
      unmetered: !usage || turn.unmetered === true,
      incomplete: turn.incomplete === true,
      replayed: turn.replayed === true,
      priced,
      passes: usage && transcript.passesOf(response, usage),
      caching,
      shape,
      tools: calls.map(({ name = "" }) => name),
      earlier: earlier?.entry,
      repeats,
      isHeld,
      parent,
      prefixBreak,
      stripped: strippedText(turn.api, request),
      startedBy: parent ? undefined : this.#subAgents.originOf(endOf(items, transcript).after, opening),
    };

    const digest = digestOf(answer.flat());
    const link: Link = { entry, tally, opening, answer: answer.map(blocksOf), digest, extended, samples: undefined };
    if (repeats) this.#join(earlier!, link);
    tally.noteAnswer(link.answer, number);
    this.#subAgents.noteCalls(calls, number, opening);
    for (const id of [api.answerId(response), conversationId]) if (id) this.#byId.set(id, link);
    this.#links.push(link);
    this.entries.push(entry);
    return entry;
  }

  /** Of the turns that sent the request of `extended`, the one whose answer `items` hold. */
  #parentAmong(
    extended: Link | undefined,
    items: readonly unknown[],
    transcript: Transcript,
    isHeld: boolean,
  ): Entry | undefined {
    const samples = isHeld ? undefined : extended?.samples;
    return samples?.find(digestOf(endOf(items, transcript).answer), this.#continued) ?? extended?.entry;
  }

  #join(first: Link, repeat: Link): void {
    const add = ({ entry, digest }: Link): void => (entry.incomplete ? undefined : first.samples!.add(entry, digest));
    if (!first.samples) {
      first.samples = new Samples();
      add(first);
    }
    add(repeat);
    repeat.samples = first.samples;
  }

  #keep(tally: Tally, bytes: number): void {
    this.#keptBytes += bytes - (this.#keeping.get(tally) ?? 0);
    this.#keeping.delete(tally);
    this.#keeping.set(tally, bytes);
    for (const [oldest, size] of this.#keeping) {
      if (this.#keptBytes <= MAX_KEPT_BYTES || oldest === tally) break;
      oldest.forgetItems();
      this.#keeping.delete(oldest);
      this.#keptBytes -= size;
    }
  }
}
