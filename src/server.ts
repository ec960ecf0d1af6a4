// The root package's `reprise/server`.
export { createBodyDecoder, deepFreeze } from "@reprise/body-cache/decode";
export type { BodyDecoder, DecodedBody, DecodeOptions, FieldSpan } from "@reprise/body-cache/decode";
export * from "@reprise/replay";
export * from "@reprise/report";
export * from "@reprise/server";
export * from "@reprise/trace";
