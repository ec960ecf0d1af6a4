import type { Fetch } from "../sdk.ts";
import { hasSource, isUnpatched } from "../wrap-method.ts";

/** A language model of the Vercel AI SDK. It is described by shape, so that the SDK does not have to be installed. */
export interface AiSdkModel {
  readonly specificationVersion: string;
  doGenerate(options: never): PromiseLike<unknown>;
  doStream(options: never): PromiseLike<unknown>;
}

/** A provider of the Vercel AI SDK, or a registry of them. */
export interface AiSdkProvider {
  languageModel(id: never): unknown;
}

export const CALLS = ["doGenerate", "doStream"] as const;
export type CallName = (typeof CALLS)[number];

export type Call = (options: unknown) => PromiseLike<{ request?: { body?: unknown } }>;

/** The private members, the same in all known models, that the adapter uses. */
export interface ModelInternals extends Record<CallName, Call> {
  specificationVersion: string;
  config: { fetch?: Fetch; baseURL?: string; headers?: unknown };
  getArgs(...args: unknown[]): Promise<{ args: unknown }>;
  /** Only Anthropic's and the OpenAI-compatible model have it. It runs a hook of the caller's, and gives the final body. */
  transformRequestBody?(...args: unknown[]): unknown;
  /** Only the OpenAI-compatible model has it. */
  chunkSchema?: unknown;
}

// Models are told by parts of their source that no minifier renames.

/** In the `doGenerate` of OpenAI's chat and Responses models, Anthropic's, Google's and the OpenAI-compatible one. */
const KNOWN_MODEL =
  /acceptedPredictionTokens|\/responses\b[^]*reasoningEncryptedContent|extractCitationDocuments|:generateContent|prepareGenerateRequest/;
/** The call of the SDK's `postJsonToApi`, which serializes its body and calls `fetch` with no pause. */
const POSTS_JSON = { base: /successfulResponseHandler[^]*fetch:\s*this\.config\.fetch/ };
const PREPARES = { base: /this\.transformRequestBody\(/ };

/** Whether this call runs only code that is known to do nothing with the body but send and return it. */
export function isKnownCall(model: ModelInternals, name: CallName): boolean {
  const prototype = Object.getPrototypeOf(model) as ModelInternals | null;
  return (
    /^v[34]$/.test(model.specificationVersion) &&
    // A subclass may have private members, which a view of the model lacks.
    Object.hasOwn(prototype ?? {}, name) &&
    hasSource(prototype!.constructor, KNOWN_MODEL) &&
    isUnpatched(model, name, POSTS_JSON) &&
    isUnpatched(model, "prepareGenerateRequest", PREPARES)
  );
}
