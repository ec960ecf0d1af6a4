import { createBodyCache, type BodyCache, type EncodedBody } from "@reprise/body-cache";
import { Attempt, ATTEMPT } from "./attempt.ts";
import { lastHop } from "./last-hop.ts";
import { callQuietly, checkOptions, type AdapterOptions } from "./options.ts";
import {
  isClientOf,
  isKnownVersion,
  type Body,
  type BuiltBody,
  type ClientInternals,
  type RequestOptions,
  type Sdk,
  type SdkClient,
} from "./sdk.ts";
import { wrapMethod } from "./wrap-method.ts";

type BuildBody = NonNullable<ClientInternals["buildBody"]>;

/**
 * Where a client holds its adapter. It is found through a proxy of the client too, and by a second copy of this package:
 * two adapters on one client would wrap each other's `fetch` again in every request.
 */
const ADAPTER: unique symbol = Symbol.for("@reprise/sdk-adapters");

let processCache: BodyCache | undefined;

/** Puts a cache into the client, or replaces the options of the one that is there. */
export function adapt<Client extends SdkClient>(sdks: readonly Sdk[], client: Client, options: AdapterOptions): Client {
  const sdk = sdks.find((candidate) => isClientOf(candidate, client));
  if (!sdk) {
    throw new TypeError(`Expected a client of ${sdks.map(({ name }) => name).join(" or ")}, got ${kindOf(client)}`);
  }
  checkOptions(options);
  const internals = client as unknown as ClientInternals & { [ADAPTER]?: Adapter };
  const adapter = internals[ADAPTER] ?? new Adapter(sdk, internals);
  adapter.options = { ...options };
  return client;
}

/** Names a value without showing it: it may be a key, or options that hold one. */
function kindOf(value: unknown): string {
  if (typeof value !== "object") return typeof value;
  return value === null ? "null" : `an instance of ${value.constructor?.name ?? "no class"}`;
}

/** Patches one instance. A subclass would change the `User-Agent`, and a patched prototype all other clients. */
class Adapter {
  options: AdapterOptions = {};
  readonly #sdk: Sdk;
  readonly #bypassesFetch: boolean;
  /** Why every request of this client is left to the SDK, if it is. */
  readonly #obstacle: string | undefined;

  constructor(sdk: Sdk, client: ClientInternals) {
    const bypass = sdk.bypassesFetch?.(client);
    this.#sdk = sdk;
    this.#bypassesFetch = bypass !== undefined;
    this.#obstacle = bypass ?? obstacleOf(sdk, client);

    // Configurable, since a proxy may not wrap the value of a property that is fixed.
    Object.defineProperty(client, ADAPTER, { value: this, configurable: true });
    wrapMethod(client, "buildBody", (self, buildBody, [{ options }]) => this.#buildBody(self, buildBody, options));
    wrapMethod(client, "withOptions", (self, withOptions, args) =>
      adapt([sdk], withOptions.apply(self, args), this.options),
    );
    sdk.prepare?.(client);
    // Before any request, since the SDKs probe each new `fetch` that is to send a form.
    if (!this.#bypassesFetch) client.fetch = lastHop(client.fetch);
  }

  #buildBody(client: ClientInternals, buildBody: BuildBody, options: RequestOptions): BuiltBody {
    const { onRequest, onBody } = this.options;
    const { body } = options;
    const path = options.path.split("?", 1)[0]!;
    if (onBody && isJsonObject(body)) callQuietly(() => onBody(path, body));

    const cached = this.#obstacle ?? this.#fromCache(client, buildBody, options);
    const built = typeof cached === "string" ? buildBody.call(client, { options }) : cached.built;
    if (typeof cached === "string" && !onRequest) return built;

    const attempt = new Attempt(path, typeof cached === "string" ? cached : cached.encoded, onRequest);
    if (this.#bypassesFetch) {
      attempt.report(built.body, undefined);
    } else {
      // Both SDKs spread `fetchOptions` into `init` right after this call. `fetch` may have been replaced at any time.
      options.fetchOptions = { ...options.fetchOptions, [ATTEMPT]: attempt };
      client.fetch = lastHop(client.fetch);
    }
    return built;
  }

  /** What the SDK would have built, with the cache's string as its body. Or why the SDK has to build it. */
  #fromCache(
    client: ClientInternals,
    buildBody: BuildBody,
    options: RequestOptions,
  ): { built: BuiltBody; encoded: EncodedBody } | string {
    const { body } = options;
    if (!isJsonObject(body)) return body == null ? "no body" : "not a plain object";
    const { cache = (processCache ??= createBodyCache()), session } = this.options;
    try {
      const encoded = this.#sdk.obstacle?.(options, body) ?? cache.tryEncode(body, { session });
      if (typeof encoded === "string") return encoded;
      const built = this.#sdk.rehearse(options, body, (standIn) =>
        buildBody.call(client, { options: { ...options, body: standIn } }),
      );
      if (typeof built.body !== "string" || !built.body.startsWith("{")) return "not sent as JSON";
      return { built: { ...built, body: encoded.text() }, encoded };
    } catch {
      // If the body is at fault, the SDK now throws the error that it always would.
      return "encoding failed";
    }
  }
}

function obstacleOf(sdk: Sdk, client: ClientInternals): string | undefined {
  if (!isKnownVersion(sdk, client)) return "unknown SDK version";
  // An override may read or change any field. The SDKs' own method names this global, which no minifier renames.
  return String(client.buildBody).includes("ArrayBuffer.isView") ? undefined : "buildBody is overridden";
}

/** The SDKs send anything that can be iterated as a stream, a form or raw bytes. */
function isJsonObject(body: unknown): body is Body {
  return typeof body === "object" && body !== null && !(Symbol.asyncIterator in body || Symbol.iterator in body);
}
