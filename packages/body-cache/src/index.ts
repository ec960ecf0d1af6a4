export {
  createBodyCache,
  type BodyCache,
  type BodyCacheOptions,
  type BodyCacheStats,
  type SessionOptions,
} from "./cache.ts";
export type { Refusal } from "./encoder.ts";
export { joinParts, type EncodedBody } from "./output.ts";
