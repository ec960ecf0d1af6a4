export { createBodyCache, type BodyCache, type BodyCacheStats } from "./cache.ts";
export type { Refusal } from "./encoder.ts";
export type { BodyCacheOptions, SessionOptions } from "./options.ts";
export { joinParts, type EncodedBody } from "./output.ts";
