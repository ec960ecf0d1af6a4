import type { ApiName } from "@reprise/apis";
import { PROMPT_CACHES } from "@reprise/apis/prompt-cache";
import { changeOf, excerptsOf } from "@reprise/prefix-break/internal";
import { type FieldParts, hashesOf, type RequestPart } from "./parts.ts";

/** A difference between a request and the recorded one whose answer it got. It quotes the conversation. */
export interface Drift {
  /** The recorded turn, counted from 1. */
  readonly turn: number;
  /** Where the new request differs, such as `system[0].text`. */
  readonly path: string;
  /** A short piece of the recorded JSON around the difference. It is empty if the item was not there. */
  readonly before: string;
  /** The same place in the new request. */
  readonly after: string;
}

/** A part that was changed, added or removed. */
export interface Difference {
  /** The same wherever this very difference comes up again. */
  readonly id: string;
  describe(): Omit<Drift, "turn">;
}

/** Parts that stand together, each with its index in the field. */
type Passage = [index: number, part: RequestPart][];

function passageOf(field: FieldParts | undefined): Passage {
  return [...(field?.parts ?? []).entries()].filter((entry): entry is [number, RequestPart] => entry[1] !== undefined);
}

/** Compares two passages of a field. `end` is the index that follows the new one. */
function compare(api: ApiName, field: FieldParts, recorded: Passage, asked: Passage, end: number): Difference[] {
  const differences: Difference[] = [];
  for (let at = 0; at < Math.max(recorded.length, asked.length); at++) {
    const [, before] = recorded[at] ?? [];
    const [index = end, after] = asked[at] ?? [];
    if (before?.digest === after?.digest) continue;
    differences.push({
      id: `${field.name} ${before?.digest} ${after?.digest}`,
      describe() {
        const change = changeOf(PROMPT_CACHES[api], before?.normal(), after?.normal(), after?.value);
        const path = field.name + (field.isList ? `[${index}]` : "") + change.inner;
        return { path, ...excerptsOf(change) };
      },
    });
    // After an added or removed part, all the others stand elsewhere, and that is not worth telling.
    if (recorded.length !== asked.length) break;
  }
  return differences;
}

/** The differences between the settings of two requests. */
export function settingsDrift(api: ApiName, recorded: FieldParts[], asked: FieldParts[]): Difference[] {
  const [before, after] = [recorded, asked].map((fields) => new Map(fields.map((field) => [field.name, field])));
  return [...new Set([...before!.keys(), ...after!.keys()])].flatMap((name) => {
    const field = after!.get(name) ?? { name, isList: false, parts: [] };
    return compare(api, field, passageOf(before!.get(name)), passageOf(field), field.parts.length);
  });
}

/** Cuts a conversation into the model's answers, at the odd places, and what stands between them. */
function passagesOf(conversation: FieldParts): Passage[] {
  const passages: Passage[] = [[]];
  for (const entry of passageOf(conversation)) {
    if (Boolean(entry[1].words) !== (passages.length % 2 === 0)) passages.push([]);
    passages.at(-1)!.push(entry);
  }
  return passages;
}

/** The differences between two conversations in which the model has said the same. */
export function conversationDrift(api: ApiName, recorded: FieldParts, asked: FieldParts): Difference[] {
  const [before, after] = [passagesOf(recorded), passagesOf(asked)];
  const textOf = (answer: Passage): number => hashesOf(answer.map(([, part]) => part))[1];
  let end = 0;
  return Array.from({ length: Math.max(before.length, after.length) }, (_, at) => {
    const [a, b] = [before[at] ?? [], after[at] ?? []];
    const differences = compare(api, asked, a, b, (end += b.length));
    return differences.length > 0 && at % 2 === 1 && textOf(a) === textOf(b) ? [] : differences;
  }).flat();
}
