export { createBodyDecoder, type BodyDecoder } from "./decode/decoder.ts";
export { deepFreeze } from "./decode/freeze.ts";
export type { DecodedBody, DecodeOptions, FieldSpan } from "./decode/read.ts";
export { checkJsonLimits } from "./decode/source.ts";
