import { createHash } from "node:crypto";
import type { Turn } from "@reprise/server";
import { type Copy, MAX_ITEMS, RecentLists } from "./format.ts";
import { BODY, redact, redactSessionURLs, type Secrets, secretsBelow } from "./redact.ts";

/** A shorter value takes no more room than a reference to it. */
const MIN_SHARED_LENGTH = 32;

/** Where a value that the trace holds stood last. Its turn is 0 until then. */
interface Place {
  turn: number;
  at: number;
}

function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (!Object.isFrozen(value) || "toJSON" in value) return false;
  return Object.values(Object.getOwnPropertyDescriptors(value)).every((own) => !own.get && isDeeplyFrozen(own.value));
}

/** Remembers what one top-level field has held, by digest, so that it keeps no message alive. */
class FieldEncoder {
  readonly #secrets: Secrets | undefined;
  readonly #items = new Map<string, Place>();
  /** The server hands out one frozen object for a message on every turn, which then needs no second look. */
  readonly #frozen = new WeakMap<object, Place>();
  readonly #values = new Map<string, Place>();
  readonly #recent = new RecentLists<Place>();

  constructor(name: string) {
    this.#secrets = secretsBelow(BODY, name);
  }

  json(value: unknown): string | undefined {
    return JSON.stringify(redact(value, this.#secrets));
  }

  /** The first turn in which the field had this JSON. */
  firstTurn(json: string, turn: number): number {
    return (placeIn(this.#values, json).turn ||= turn);
  }

  /** The JSON of the segments that make up `items`. */
  list(items: readonly unknown[], turn: number): string {
    if (items.length > MAX_ITEMS) throw new RangeError(`a request has a list of more than ${MAX_ITEMS} items`);
    const places: Place[] = [];
    const segments: (Copy | { new: string[] })[] = [];
    let source: readonly Place[] | undefined;
    for (let at = 0; at < items.length; at++) {
      const item = items[at] as object;
      let place = this.#frozen.get(item);
      let json = "";
      if (!place) {
        json = this.json(item) ?? "null";
        place = placeIn(this.#items, json);
        if (typeof item === "object" && item && isDeeplyFrozen(item)) this.#frozen.set(item, place);
      }
      places.push(place);

      const last = segments.at(-1);
      if (place.turn === 0) {
        json ||= this.json(item)!;
        if (last && "new" in last) last.new.push(json);
        else segments.push({ new: [json] });
      } else if (Array.isArray(last) && follows(last, source, place)) last[2]++;
      else {
        segments.push([place.turn, place.at, 1]);
        source = this.#recent.get(place.turn);
      }
    }

    // A list that is one copy adds nothing to point at, and so an unchanged list always points at its first turn.
    if (segments.length > 1 || !Array.isArray(segments[0])) {
      for (let at = places.length - 1; at >= 0; at--) {
        places[at]!.turn = turn;
        places[at]!.at = at;
      }
      this.#recent.add(turn, places);
    }
    return `[${segments.map((part) => (Array.isArray(part) ? `[${part.join()}]` : `{"new":[${part.new.join()}]}`)).join()}]`;
  }
}

/** Whether `place` is the next item of `copy`. The source's list also knows a message that stands in several places. */
function follows([turn, start, count]: Copy, source: readonly Place[] | undefined, place: Place): boolean {
  return (place.turn === turn && place.at === start + count) || source?.[start + count] === place;
}

function placeIn(places: Map<string, Place>, json: string): Place {
  const digest = createHash("sha256").update(json).digest("base64");
  let place = places.get(digest);
  if (!place) places.set(digest, (place = { turn: 0, at: 0 }));
  return place;
}

/** Turns turns into the lines of one trace. Each line may refer to all before it. */
export class Encoder {
  readonly #fields = new Map<string, FieldEncoder>();
  #turn = 0;

  line({ api, startedAt, durationMs, usage, incomplete, request, response }: Turn): string {
    const turn = ++this.#turn;
    const fields: string[] = [];
    const same: string[] = [];
    for (const [name, value] of Object.entries(request)) {
      const field = this.#fields.get(name) ?? new FieldEncoder(name);
      this.#fields.set(name, field);
      const json = Array.isArray(value) ? field.list(value, turn) : field.json(value);
      if (json === undefined) continue;
      const first = Array.isArray(value) || json.length < MIN_SHARED_LENGTH ? turn : field.firstTurn(json, turn);
      const key = JSON.stringify(name);
      fields.push(`${key}:${first === turn ? json : "null"}`);
      if (first !== turn) same.push(`${key}:${first}`);
    }
    const members = [
      JSON.stringify({ turn, api, startedAt, durationMs, usage, incomplete }).slice(1, -1),
      `"request":{${fields.join()}}`,
      same.length > 0 && `"same":{${same.join()}}`,
      `"response":${JSON.stringify(redact(response, BODY))}`,
    ];
    return redactSessionURLs(`{${members.filter(Boolean).join()}}\n`);
  }
}
