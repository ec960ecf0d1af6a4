import { APIS, type ApiName, fieldWithoutCredentials, isApiName } from "@reprise/apis";
import type { CallRecord, Turn } from "@reprise/server";
import { Expansion } from "../expansion.ts";
import { AS_IN_REQUEST } from "../format.ts";
import { FieldEncoder, type JsonOf, keyOf, MIN_SHARED_LENGTH } from "./field.ts";

/** An answer's ids and small settings are not worth remembering. */
const MIN_REPEATED_LENGTH = 128;

function storedJson(api: ApiName, field: string): JsonOf {
  return (value) => JSON.stringify(fieldWithoutCredentials(APIS[api].credentials, field, value));
}

/** The members of one JSON object, as it is being written. */
class ObjectText {
  readonly #members: string[] = [];

  add(name: string, json: string): void {
    this.#members.push(`${JSON.stringify(name)}:${json}`);
  }

  get isEmpty(): boolean {
    return this.#members.length === 0;
  }

  toString(): string {
    return `{${this.#members.join()}}`;
  }
}

/** Turns turns and calls into the lines of one trace. Each line may refer to all before it. */
export class Encoder {
  readonly #hideSecrets: (json: string) => string;
  readonly #expansion = new Expansion();
  readonly #requestFields = new Map<string, FieldEncoder>();
  readonly #responseFields = new Map<string, FieldEncoder>();
  /** The long values that answers have had. */
  readonly #answered = new Set<string>();
  #turns = 0;
  #calls = 0;

  constructor(hideSecrets: (json: string) => string) {
    this.#hideSecrets = hideSecrets;
  }

  call(call: CallRecord): string {
    // A query may hold a key.
    return this.#line(JSON.stringify({ call: ++this.#calls, ...call, path: call.path.split("?")[0] }));
  }

  turn(turn: Turn): string {
    if (!isApiName(turn.api)) throw new TypeError(`expected "api" to be one of ${Object.keys(APIS).join(", ")}`);
    const { request: _, response: __, ...rest } = turn;
    const head = JSON.stringify({ turn: ++this.#turns, ...rest }).slice(0, -1);
    return this.#line(`${head},${this.#request(turn)},${this.#response(turn)}}`);
  }

  #line(json: string): string {
    const line = `${this.#hideSecrets(json)}\n`;
    this.#expansion.addLine(line.length);
    return line;
  }

  #request({ api, request }: Turn): string {
    const turn = this.#turns;
    const [fields, same] = [new ObjectText(), new ObjectText()];
    for (const [name, value] of Object.entries(request)) {
      const field = this.#field(this.#requestFields, name);
      const jsonOf = storedJson(api, name);
      const json = Array.isArray(value) ? field.list(value, turn, jsonOf) : jsonOf(value);
      if (json === undefined) continue;
      const first = Array.isArray(value) || json.length < MIN_SHARED_LENGTH ? turn : field.firstTurn(json, turn);
      fields.add(name, first === turn ? json : "null");
      if (first !== turn) same.add(name, String(first));
    }
    return `"request":${fields.toString()}${same.isEmpty ? "" : `,"same":${same.toString()}`}`;
  }

  /**
   * A reader has to keep every value that a later line may refer to, and the model's own output can be very large. So
   * only fields that are likely to come again go into `repeats`: those that echo the request, lists of token ids, and
   * values that have come before.
   */
  #response({ api, request, response }: Turn): string {
    const [fields, repeats] = [new ObjectText(), new ObjectText()];
    for (const [name, value] of Object.entries(response)) {
      const field = this.#field(this.#responseFields, name);
      const jsonOf = storedJson(api, name);
      const json = jsonOf(value);
      if (json === undefined) continue;
      const isRepeated =
        json.length >= MIN_REPEATED_LENGTH &&
        (Object.hasOwn(request, name) || (Array.isArray(value) && typeof value[0] === "number") || this.#recurs(json));
      fields.add(name, isRepeated ? "null" : json);
      if (!isRepeated) continue;
      if (value === request[name]) repeats.add(name, JSON.stringify(AS_IN_REQUEST));
      else if (Array.isArray(value)) repeats.add(name, field.list(value, this.#turns, jsonOf));
      else {
        const first = field.firstTurn(json, this.#turns);
        repeats.add(name, first === this.#turns ? `{"new":${json}}` : String(first));
      }
    }
    return `"response":${fields.toString()}${repeats.isEmpty ? "" : `,"repeats":${repeats.toString()}`}`;
  }

  #recurs(json: string): boolean {
    const key = keyOf(json);
    if (this.#answered.has(key)) return true;
    this.#answered.add(key);
    return false;
  }

  #field(fields: Map<string, FieldEncoder>, name: string): FieldEncoder {
    let field = fields.get(name);
    if (!field) fields.set(name, (field = new FieldEncoder(this.#expansion)));
    return field;
  }
}
