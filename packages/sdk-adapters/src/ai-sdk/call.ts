import { Attempt } from "../attempt.ts";
import { pathOf, withJsonBody } from "../json-request.ts";
import { lastHop } from "../last-hop.ts";
import type { AdapterOptions } from "../options.ts";
import { credentialsIn, findOwner, idOf } from "../owner.ts";
import type { Fetch } from "../sdk.ts";
import { isKnownCall, type Call, type CallName, type ModelInternals } from "./model.ts";

// A model makes its body with `getArgs`, and ends in `postJsonToApi({ body, fetch: this.config.fetch })`, which calls
// `JSON.stringify` and then `fetch`. No hook sees the object. So the body gets a `toJSON` that takes it aside and gives
// nothing, and a `fetch` of ours puts the bytes in. Both belong to one call alone: it runs on a view of
// the model, so that overlapping calls share no state and the model's own members stay as they are.

/** Runs a model's `doGenerate` or `doStream`. */
export async function runCall(
  model: ModelInternals,
  name: CallName,
  call: Call,
  args: Parameters<Call>,
  options: AdapterOptions,
): Promise<Awaited<ReturnType<Call>>> {
  if (!isKnownCall(model, name)) {
    reportStock(options, "", "unknown model");
    return call.apply(model, args);
  }

  const { config } = model;
  /** The OpenAI-compatible model serializes its body once more beforehand, only to return that string. */
  const isRead = name === "doGenerate" && "chunkSchema" in model;
  /** The copy of the body that has our `toJSON`. */
  let marked: { toJSON?: unknown } | undefined;
  /** Whether the model has just read `config.fetch`, so that the next `JSON.stringify` is the one for the wire. */
  let isPosting = false;
  let taken: object | undefined;
  let json: unknown;

  function toJSON(this: { toJSON?: unknown }, key: string): unknown {
    if (isRead && !isPosting) return undefined;
    // The body goes on into results and errors. `this` is another object where the model has spread it to add `stream`.
    delete this.toJSON;
    delete marked!.toJSON;
    if (!isPosting || key !== "") return this;
    // oxlint-disable-next-line typescript/no-this-alias
    taken = this;
    return undefined;
  }

  /** It marks a copy, since a hook may have kept the body. The copy keeps the hidden member that telemetry redacts by. */
  function mark(body: unknown): unknown {
    if (!body || Object.getPrototypeOf(body) !== Object.prototype || "toJSON" in (body as object)) return body;
    marked = { ...body, toJSON };
    for (const key of Object.getOwnPropertySymbols(body)) {
      Object.defineProperty(marked, key, Object.getOwnPropertyDescriptor(body, key)!);
    }
    return marked;
  }

  const post: Fetch = (input, init) => {
    const url = input as string;
    const hop = lastHop(config.fetch ?? globalThis.fetch);
    const body = taken;
    taken = undefined;
    if (!body) {
      reportStock(options, pathOf(url), "serialized by the model", init?.body);
      return hop(url, init);
    }
    // Where the headers hold no key, a custom `fetch` may add one, as Azure's does for a token provider.
    const login = config.fetch && !credentialsIn(init!.headers) ? idOf(config.fetch) : "";
    const account = `${config.baseURL ?? url}\n${login}`;
    const withBody = withJsonBody({ hop, url, init: init!, body, account, isRead }, options);
    json = withBody.body;
    return hop(url, withBody);
  };

  const members: Partial<ModelInternals> = {
    config: viewOf(config, (key) => {
      isPosting ||= key === "fetch";
      return key === "fetch" ? post : undefined;
    }),
    async getArgs(...given: unknown[]) {
      const made = await model.getArgs(...given);
      return model.transformRequestBody ? made : { ...made, args: mark(made.args) };
    },
    transformRequestBody: (...given: unknown[]) => mark(model.transformRequestBody!(...given)),
  };
  const view = viewOf(model, (key) => (Object.hasOwn(members, key) ? members[key as keyof ModelInternals] : undefined));
  const result = await call.apply(view, args);
  if (isRead && result.request) result.request.body ??= json;
  return result;
}

/** An object that reads and writes as `original` does, except for the members that `replace` gives. */
function viewOf<Original extends object>(original: Original, replace: (key: PropertyKey) => unknown): Original {
  // A proxy of the original itself could replace no member that is frozen.
  return new Proxy(
    { ...original },
    {
      get: (_copy, key) => replace(key) ?? Reflect.get(original, key),
      set: (_copy, key, value) => Reflect.set(original, key, value),
    },
  );
}

function reportStock(options: AdapterOptions, path: string, reason: string, body?: unknown): void {
  const attempt = new Attempt(options, path, findOwner(options.session, ""));
  attempt.decline(reason);
  attempt.report(body, undefined);
}
