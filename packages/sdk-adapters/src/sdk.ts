import type { Body } from "@reprise/body-cache/internal";
import type { TaggedInit } from "./tagged-init.ts";

/** A client of `openai` or `@anthropic-ai/sdk`. It is described by shape, so that neither has to be installed. */
export interface SdkClient {
  baseURL: string;
  maxRetries: number;
}

/** The class of such clients, such as `OpenAI`. */
export type SdkClass = abstract new (...args: never) => SdkClient;

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** The SDK's own copy of a request's options, made for each attempt. */
export interface RequestOptions {
  method: string;
  path: string;
  headers?: unknown;
  query?: unknown;
  body?: unknown;
  stream?: boolean;
  fetchOptions?: object;
  __metadata?: Record<string, unknown>;
}

export interface BuiltBody {
  body: unknown;
}

export interface BuiltRequest {
  req: TaggedInit;
}

type Send = (
  url: unknown,
  request: TaggedInit | undefined,
  ms: number,
  controller: unknown,
  options?: RequestOptions,
) => Promise<Response>;

/** The private members, the same in both SDKs, that an adapter uses. */
export interface ClientInternals {
  fetch: Fetch;
  fetchOptions?: object;
  baseURL: string;
  apiKey?: string | null;
  authToken?: string | null;
  _options?: { apiKey?: unknown; defaultHeaders?: unknown; defaultQuery?: unknown };
  makeRequest?: (...args: unknown[]) => unknown;
  buildRequest?: (options: RequestOptions, more?: { retryCount?: number }) => BuiltRequest | Promise<BuiltRequest>;
  fetchWithAuth?: Send;
  fetchWithTimeout?: Send;
  buildBody?: (argument: { options: RequestOptions }) => BuiltBody;
  withOptions?: (...options: unknown[]) => SdkClient;
}

/** What differs between the SDKs. */
export interface Sdk {
  readonly name: string;
  /** The error class that its client classes carry as a static member. */
  readonly errorName: string;
  /** Matches the user agents of the versions whose internals are known. */
  readonly versions: RegExp;
  /** Why no request of this client can be intercepted, if that is so. */
  bypassesFetch?(client: ClientInternals): string | undefined;
  /** Makes the changes to a client that only this SDK needs. */
  prepare?(client: ClientInternals): void;
  /** Whether one of this SDK's own features would read the body. */
  hasReader(client: ClientInternals, options: Partial<RequestOptions>): boolean;
  /** Whether one of its features needs the string, but neither signs nor replaces it. Such a body may be compressed. */
  looksAtBody?(client: ClientInternals, options: RequestOptions): boolean;
  /** Whether it serializes this body with a replacer, which is several times slower than without. */
  hasReplacer?(options: RequestOptions): boolean;
  /** Why this request must be left to the SDK, if it must. */
  obstacle?(options: RequestOptions, body: Body): string | undefined;
  /**
   * Runs the SDK's encoder, through `build`, on a small excerpt of the body. That gives the SDK's own headers, and
   * lets whatever watches the encoder see the fields that it needs.
   */
  rehearse(options: RequestOptions, body: Body, build: (excerpt: Body) => BuiltBody): BuiltBody;
}

/** A part of the source of both SDKs' `buildBody`. */
export const BUILD_BODY: RegExp = /ArrayBuffer\.isView/;

export function isClientOf(sdk: Sdk, value: unknown): boolean {
  const client = value as { constructor?: Record<string, unknown>; buildRequest?: unknown } | null | undefined;
  return typeof client?.buildRequest === "function" && typeof client.constructor?.[sdk.errorName] === "function";
}

/** Asks the SDK's own base class, since a subclass may have another user agent. */
export function isKnownVersion(sdk: Sdk, client: object): boolean {
  let getUserAgent: (() => string) | undefined;
  for (let holder = client; holder !== null; holder = Object.getPrototypeOf(holder) as object) {
    getUserAgent = (holder as { getUserAgent?: () => string }).getUserAgent ?? getUserAgent;
  }
  return sdk.versions.test(getUserAgent?.call(client) ?? "");
}
