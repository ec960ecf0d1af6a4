export { createBodyDecoder, type BodyDecoder } from "./decode/decoder.ts";
export { deepFreeze } from "./decode/freeze.ts";
export type { DecodedBody, FieldSpan } from "./decode/read.ts";
