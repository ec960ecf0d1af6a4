import {
  fingerprint,
  isPlainObject,
  matches,
  type Snapshot,
  snapshot,
  snapshotBytes,
  toJson,
} from "@reprise/message-snapshot";
import type { Field, Rules } from "./apis/rules.ts";
import type { Request, Thread } from "./history.ts";
import type { Fields } from "./normal-form.ts";

/** A message, tool, system block or setting. Equal ones are one object, so requests compare by identity. */
export interface Part {
  readonly id: number;
  readonly normal: Snapshot;
  /** The spelling last seen, which the next request most likely repeats. */
  raw: Snapshot;
  readonly byModel: boolean;
  /** Whether it is a system or developer message. */
  readonly instructs: boolean;
  readonly index: Map<number, Part>;
  readonly key: number;
  /** How many places in threads hold it. */
  holders: number;
  /** The thread that used it last, and where. */
  thread: Thread | undefined;
  at: number;
  /** The newest requests that are recognised by this message. */
  anchored: Request[] | undefined;
  /** Whether there were others, which have been forgotten. */
  forgot: boolean;
  /** The length of its JSON in bytes, or 0 until that is needed. */
  size: number;
  /** The memory that it holds. */
  bytes: number;
}

/** A part's own object, its index entry and its list of requests. */
const PART_BYTES = 300;

export function byteLength(text: string): number {
  return globalThis.Buffer?.byteLength(text) ?? new TextEncoder().encode(text).length;
}

export function sizeOf(part: Part): number {
  return (part.size ||= byteLength(toJson(part.normal)!));
}

function rawBytes({ raw, normal }: Part): number {
  return raw === normal ? 0 : snapshotBytes(raw);
}

/** Finds parts by their content. */
export class Parts {
  /** The memory that they hold. */
  bytes = 0;
  readonly #indexes = new Map<Field, Map<number, Part>>();
  #fresh: Part[] = [];

  /** The part for `item`, or `undefined` if it is no part of the prompt. `likely` is tried first. */
  intern(rules: Rules, field: Field, item: unknown, likely: Part | undefined, isParsed = false): Part | undefined {
    const normal = field.normal(item);
    if (normal === undefined) return undefined;
    const index = this.#indexes.get(field) ?? new Map<number, Part>();
    let key = 0;
    let part = likely;
    if (!part || !matches(part.normal, normal)) {
      part = index.get((key = fingerprint(normal).hash));
      // Fingerprints only sample, so values made from one template may all have the same. Those go by all their JSON.
      if (part && !matches(part.normal, normal)) {
        part = index.get((key = fingerprint(JSON.stringify(normal), true).hash));
        if (part && !matches(part.normal, normal)) part = undefined;
      }
    }
    if (!part) {
      const kept = snapshot(normal);
      if (!matches(kept, normal)) {
        // A Date, a class instance or a toJSON never matches, but what it serializes to does. What is nested too deep
        // for a snapshot even then is compared as text.
        const json = JSON.stringify(isParsed ? normal : item) ?? "null";
        return this.intern(rules, field, isParsed ? json : JSON.parse(json), likely, true);
      }
      const message: Fields = isPlainObject(normal) ? normal : {};
      part = {
        id: (Math.random() * 2 ** 30) | 0,
        normal: kept,
        raw: kept,
        byModel: rules.byModel(message),
        instructs: message.role === "system" || message.role === "developer",
        index,
        key,
        holders: 0,
        thread: undefined,
        at: 0,
        anchored: undefined,
        forgot: false,
        size: 0,
        bytes: PART_BYTES + snapshotBytes(kept),
      };
      this.#indexes.set(field, index.set(key, part));
      this.#fresh.push(part);
      this.bytes += part.bytes;
      // A new message often has a marker that is about to move, so its spelling is not worth a snapshot yet.
    } else if (normal === item || !matches(part.raw, item)) {
      const before = rawBytes(part);
      part.raw = normal === item ? part.normal : snapshot(item);
      const growth = rawBytes(part) - before;
      part.bytes += growth;
      this.bytes += growth;
    }
    return part;
  }

  /** Forgets a part if nothing holds it. */
  release(part: Part): void {
    if (part.holders > 0) return;
    if (part.index.get(part.key) === part) part.index.delete(part.key);
    this.bytes -= part.bytes;
  }

  /** Forgets the parts made since the last call that no thread took. */
  sweep(): void {
    for (const part of this.#fresh) this.release(part);
    this.#fresh = [];
  }
}
