import type { Body, Owner } from "@reprise/body-cache/internal";
import { Attempt, whyNotTry } from "./attempt.ts";
import { ATTEMPT, STAND_IN } from "./tagged-init.ts";
import { givenOptions } from "./given-options.ts";
import { kindOf } from "./kind-of.ts";
import { lastHop, takesBytes } from "./last-hop.ts";
import { canHideStandIn, hasHook, hideStandIn, showStandIn } from "./native.ts";
import { checkOptions, type AdapterOptions } from "./options.ts";
import { accountOf, findOwner } from "./owner.ts";
import {
  BUILD_BODY,
  isClientOf,
  isKnownVersion,
  type BuiltBody,
  type BuiltRequest,
  type ClientInternals,
  type RequestOptions,
  type Sdk,
  type SdkClient,
} from "./sdk.ts";
import { hasSource, wrapMethod } from "./wrap-method.ts";

type Method<Name extends keyof ClientInternals> = NonNullable<ClientInternals[Name]>;

/**
 * Where a client holds its adapter. It is found through a proxy of the client too, and by a second copy of this package:
 * two adapters on one client would wrap each other's `fetch` again in every request.
 */
const ADAPTER: unique symbol = Symbol.for("@reprise/sdk-adapters");

/** Where a class's prototype holds the options for all its clients. */
const CLASS_OPTIONS: unique symbol = Symbol.for("@reprise/sdk-adapters/class");

type Client = ClientInternals & { [ADAPTER]?: Adapter; [CLASS_OPTIONS]?: AdapterOptions };

/** What `buildRequest` tells `buildBody`. It travels in the copy that the SDK makes of a request's options. */
const CALL: unique symbol = Symbol("call");

interface Call {
  readonly options: RequestOptions;
  readonly isRetry: boolean;
  readonly hidesStandIn: boolean;
  /** Why the body is left to the SDK at a glance, if it is. */
  readonly reason: string | undefined;
}

type CallOptions = RequestOptions & { [CALL]?: Call };

/** The options of `withOptions` that leave a client's credentials as they are. Headers are looked at in each request. */
const KEEPS_LOGIN = /^(timeout|maxRetries|fetch|fetchOptions|defaultHeaders|logger|logLevel|middleware)$/;

/**
 * Puts a cache into a client, or into every client of a class, or replaces the options of the one that is there.
 *
 * @param alsoExpected Ends the list of what is accepted, in the error for a value that is neither.
 */
export function adapt<Target>(
  sdks: readonly Sdk[],
  target: Target,
  options: AdapterOptions,
  alsoExpected: string = "",
): Target {
  const isClass = typeof target === "function";
  const client = (isClass ? target.prototype : target) as Client;
  const sdk = sdks.find((candidate) => isClientOf(candidate, client));
  if (!sdk) {
    const names = sdks.map(({ name }) => name).join(" or ");
    throw new TypeError(`Expected a client or a client class of ${names}${alsoExpected}, got ${kindOf(target)}`);
  }
  checkOptions(options);
  if (!isKnownVersion(sdk, client)) return target;
  if (isClass) adaptClass(sdk, client, options);
  else (client[ADAPTER] ?? new Adapter(sdk, client)).options = givenOptions(options);
  return target;
}

/** Each client of the class, however old, gets an adapter of its own when it next makes a request. */
function adaptClass(sdk: Sdk, prototype: Client, options: AdapterOptions): void {
  if (!prototype[CLASS_OPTIONS]) {
    wrapMethod(prototype, "makeRequest", (client, makeRequest, args) => {
      if (!client[ADAPTER]) new Adapter(sdk, client);
      return makeRequest.apply(client, args);
    });
  }
  Object.defineProperty(prototype, CLASS_OPTIONS, { value: givenOptions(options), configurable: true });
}

/** Patches one instance. A subclass would change the `User-Agent`, and a patched prototype all other clients. */
class Adapter {
  /** The client's own, which win over those of its class. */
  options: AdapterOptions = {};
  /** Stands for the credentials of a client that has no key to show, such as a cloud client. */
  login: object = {};
  readonly #sdk: Sdk;
  /** Why every request of this client is left to the SDK, if it is. Such a client's `fetch` is left alone too. */
  readonly #bypass: string | undefined;
  /** Whose each request is, for its retries. */
  readonly #owners = new WeakMap<RequestOptions, Owner | undefined>();

  constructor(sdk: Sdk, client: ClientInternals) {
    this.#sdk = sdk;
    this.#bypass = sdk.bypassesFetch?.(client);

    // Configurable, since a proxy may not wrap the value of a property that is fixed.
    Object.defineProperty(client, ADAPTER, { value: this, configurable: true });
    wrapMethod(client, "buildBody", (self, buildBody, [{ options }]) => this.#buildBody(self, buildBody, options));
    wrapMethod(client, "withOptions", (self, withOptions, args) => {
      const derived = adapt([sdk], withOptions.apply(self, args), this.options) as SdkClient & { [ADAPTER]: Adapter };
      if (Object.keys(args[0] ?? {}).every((name) => KEEPS_LOGIN.test(name))) derived[ADAPTER].login = this.login;
      return derived;
    });
    if (this.#bypass) return;

    wrapMethod(client, "buildRequest", (self, build, args) => buildRequest(self, build, args, this.#optionsOf(self)));
    // The SDK calls the first of these that it has to send a request. openai 7 notices a wrapper around the second.
    wrapMethod(client, client.fetchWithAuth ? "fetchWithAuth" : "fetchWithTimeout", (self, send, args) => {
      const { 1: request, 4: options } = args;
      showStandIn(request, () => hasReader(sdk, self, options ?? {}));
      return send.apply(self, args);
    });
    sdk.prepare?.(client);
    // Before any request, since the SDKs probe each new `fetch` that is to send a form.
    client.fetch = lastHop(client.fetch);
  }

  #optionsOf({ [CLASS_OPTIONS]: ofClass }: Client): AdapterOptions {
    return ofClass ? { ...ofClass, ...this.options } : this.options;
  }

  #buildBody(client: Client, buildBody: Method<"buildBody">, options: CallOptions): BuiltBody {
    const { body } = options;
    // `fetch` may have been replaced at any time.
    if (!this.#bypass) client.fetch = lastHop(client.fetch);
    const isJson = isJsonObject(body);
    const chosen = this.#optionsOf(client);
    const call = options[CALL];
    const reason = !isJson ? "not a plain object" : call ? call.reason : whyNotTry(body, chosen);
    const needsOwner = !reason || chosen.onRequest || chosen.onBody || typeof chosen.session === "function";
    const attempt = new Attempt(chosen, options.path, needsOwner ? this.#ownerOf(client, options, chosen) : undefined);
    if (reason && body != null) attempt.decline((isJson && this.#bypass) || reason);
    const built =
      (isJson && !reason && this.#write(client, buildBody, options, body, attempt)) ||
      buildBody.call(client, { options });
    if (isJson) attempt.serialized(body, built.body);

    if (this.#bypass) {
      attempt.report(built.body, undefined);
    } else if (attempt.matters) {
      // Both SDKs spread `fetchOptions` into `init` right after this call.
      options.fetchOptions = { ...options.fetchOptions, [ATTEMPT]: attempt };
    }
    return built;
  }

  /** What the SDK would have built, with Reprise's body in it. False where the SDK has to build it. */
  #write(
    client: ClientInternals,
    buildBody: Method<"buildBody">,
    options: CallOptions,
    body: Body,
    attempt: Attempt,
  ): BuiltBody | false {
    const sdk = this.#sdk;
    // An override may read or change any field.
    const overridden = hasSource(buildBody, BUILD_BODY) ? undefined : "buildBody is overridden";
    const obstacle = this.#bypass ?? overridden ?? sdk.obstacle?.(options, body);
    if (obstacle) return attempt.decline(obstacle);

    const mayBeSigned = !options[CALL]?.hidesStandIn || options.method !== "post" || hasReader(sdk, client, options);
    const needsString = mayBeSigned || (sdk.looksAtBody?.(client, options) ?? false);
    if (!attempt.write(body, needsString, mayBeSigned, sdk.hasReplacer?.(options))) return false;
    const built = sdk.rehearse(options, body, (excerpt) =>
      buildBody.call(client, { options: { ...options, body: excerpt } }),
    );
    if (typeof built.body !== "string" || !built.body.startsWith("{")) return attempt.decline("not sent as JSON");
    return { ...built, body: needsString ? attempt.text() : STAND_IN };
  }

  #ownerOf(client: ClientInternals, options: CallOptions, { session }: AdapterOptions): Owner | undefined {
    const call = options[CALL];
    if (call?.isRetry && this.#owners.has(call.options)) return this.#owners.get(call.options);
    const owner = findOwner(session, accountOf(client, this.login, options));
    if (call && typeof session === "function") this.#owners.set(call.options, owner);
    return owner;
  }
}

/** Decided anew for each attempt, since hooks can be added at any time, also for one request or on a prototype. */
function hasReader(sdk: Sdk, client: ClientInternals, options: Partial<RequestOptions>): boolean {
  return (
    !takesBytes(client.fetch, { ...client.fetchOptions, ...options.fetchOptions }) || hasHook(sdk, client, options)
  );
}

function buildRequest(
  client: ClientInternals,
  build: Method<"buildRequest">,
  args: Parameters<Method<"buildRequest">>,
  chosen: AdapterOptions,
): BuiltRequest | Promise<BuiltRequest> {
  const [options, { retryCount = 0 } = {}] = args;
  const reason = whyNotTry(options.body, chosen);
  // Marking the options makes the SDK's later work on them slower, by as much as all else costs a small request.
  if (reason && typeof chosen.session !== "function") return build.apply(client, args);
  const hide = (built: BuiltRequest): BuiltRequest => (hideStandIn(built.req), built);
  Reflect.set(options, CALL, {
    options,
    isRetry: retryCount > 0,
    hidesStandIn: canHideStandIn(client),
    reason,
  } satisfies Call);
  try {
    const built = build.apply(client, args);
    return "then" in built ? built.then(hide) : hide(built);
  } finally {
    delete (options as CallOptions)[CALL];
  }
}

/** The SDKs send anything that can be iterated as a stream, a form or raw bytes. */
function isJsonObject(body: unknown): body is Body {
  return typeof body === "object" && body !== null && !(Symbol.asyncIterator in body || Symbol.iterator in body);
}
