import { APIS, isApiName } from "@reprise/apis";
import { isObject } from "@reprise/apis/json";
import type { CallRecord, Turn } from "@reprise/server";
import { Expansion } from "../expansion.ts";
import { AS_IN_REQUEST } from "../format.ts";
import { FieldDecoder } from "./field.ts";
import { expect, freeze, isCount } from "./values.ts";

const KNOWN_API = `"api" to be one of ${Object.keys(APIS).join(", ")}`;

type Members = Record<string, unknown>;

function isUsage(usage: unknown): boolean {
  if (!isObject(usage) || !("inputTokens" in usage && "outputTokens" in usage)) return false;
  return Object.values(usage).every((count) => Number.isFinite(count) && (count as number) >= 0);
}

/** Checks the members that turns and calls have in common. */
function expectTimeAndUsage({ startedAt, durationMs, usage, model, upstream }: Members): void {
  expect(typeof startedAt === "number" && !Number.isNaN(+new Date(startedAt)), `"startedAt" to be a time`);
  expect(typeof durationMs === "number", `"durationMs" to be a number`);
  expect(usage === undefined || isUsage(usage), `"usage" to hold token counts`);
  expect(model === undefined || typeof model === "string", `"model" to be a string`);
  expect(upstream === undefined || typeof upstream === "string", `"upstream" to be a string`);
}

/** Turns the lines of one trace, in order, into turns and calls. What is wrong with a line is thrown as a `RangeError`. */
export class Decoder {
  readonly #version: number;
  readonly #reusesLists: boolean;
  readonly #expansion = new Expansion();
  readonly #requestFields = new Map<string, FieldDecoder>();
  readonly #responseFields = new Map<string, FieldDecoder>();
  #turns = 0;
  #calls = 0;

  constructor(version: number, reusesLists: boolean) {
    this.#reusesLists = reusesLists;
    this.#version = version;
  }

  /** Takes a parsed line, which it may change, and the length of the line's text. */
  line(line: unknown, characters: number): { turn: Turn } | { call: CallRecord } {
    this.#expansion.addLine(characters);
    expect(isObject(line) && (isCount(line.turn) || isCount(line.call)), "a turn or a call");
    return isCount(line.turn) ? { turn: this.#turn(line) } : { call: this.#call(line) };
  }

  #call({ call: number, ...call }: Members): CallRecord {
    expect(number === ++this.#calls, `call ${this.#calls}, got call ${number as number}`);
    expect(typeof call.path === "string", `"path" to be a string`);
    expect(typeof call.failed === "boolean", `"failed" to be true or false`);
    expect(call.status === undefined || isCount(call.status), `"status" to be a number`);
    expectTimeAndUsage(call);
    freeze(call);
    return call as unknown as CallRecord;
  }

  #turn({ turn: number, request, same = {}, response, repeats = {}, ...rest }: Members): Turn {
    expect(number === ++this.#turns, `turn ${this.#turns}, got turn ${number as number}`);
    const { api } = rest;
    const turn: Members = { api, request, response, ...rest };
    expect(isApiName(api), KNOWN_API);
    expect(turn.incomplete === undefined || turn.incomplete === true, `"incomplete" to be true or absent`);
    expectTimeAndUsage(turn);
    expect(
      isObject(request) && isObject(response) && isObject(same) && isObject(repeats),
      `"request", "response", "same" and "repeats" to be objects`,
    );
    this.#restoreRequest(request, same, this.#reusesLists ? APIS[api].conversationField : undefined);
    this.#restoreResponse(response, repeats, request);
    const model = this.#version === 1 ? APIS[api].modelOf(request) : undefined;
    if (model !== undefined) turn.model = model;
    freeze(rest);
    Object.freeze(request);
    Object.freeze(response);
    return Object.freeze(turn) as unknown as Turn;
  }

  // These two assign only to members that the parsed object has as its own, which is safe even for `__proto__`.
  #restoreRequest(request: Members, same: Members, reused: string | undefined): void {
    for (const name in request) {
      const field = this.#field(this.#requestFields, name);
      const value = request[name];
      if (Array.isArray(value)) request[name] = field.list(value, this.#turns, name === reused);
      else if (Object.hasOwn(same, name)) request[name] = field.valueIn(same[name]);
      else field.keep(value, this.#turns);
    }
  }

  #restoreResponse(response: Members, repeats: Members, request: Members): void {
    for (const name in response) {
      if (!Object.hasOwn(repeats, name)) {
        freeze(response[name]);
        continue;
      }
      const field = this.#field(this.#responseFields, name);
      const source = repeats[name];
      if (Array.isArray(source)) response[name] = field.list(source, this.#turns);
      else if (isObject(source) && "new" in source) response[name] = field.keep(source.new, this.#turns);
      else if (source === AS_IN_REQUEST && Object.hasOwn(request, name)) response[name] = request[name];
      else response[name] = field.valueIn(source);
    }
  }

  #field(fields: Map<string, FieldDecoder>, name: string): FieldDecoder {
    let field = fields.get(name);
    if (!field) fields.set(name, (field = new FieldDecoder(name, this.#expansion)));
    return field;
  }
}
