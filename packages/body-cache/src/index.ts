export {
  createBodyCache,
  type BodyCache,
  type BodyCacheOptions,
  type BodyCacheStats,
  type SessionOptions,
} from "./cache.ts";
export { deepFreeze } from "./decode-freeze.ts";
export type { DecodedBody, FieldSpan } from "./decode.ts";
export type { Refusal } from "./encoder.ts";
export { joinParts, type EncodedBody } from "./output.ts";
