export { createBodyCache, type BodyCache, type BodyCacheStats, type EncodedBody } from "./encode/cache.ts";
export type { SkipReason } from "./encode/sample.ts";
export { joinParts } from "@reprise/json-bytes/internal";
export type { BodyCacheOptions, SessionOptions } from "./options.ts";
