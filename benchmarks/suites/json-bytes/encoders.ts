import { JsonEncoder } from "@jsonjoy.com/json-pack/lib/json/JsonEncoder.js";
import { Writer } from "@jsonjoy.com/buffers/lib/Writer.js";
import { toJsonBytes } from "@reprise/json-bytes";
import compile, { type Schema } from "fast-json-stringify";

export const native = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

/** The schema of a sample, as fast-json-stringify's users would write it by hand. */
function schemaOf(sample: unknown): object {
  if (sample === null) return { type: "null" };
  if (Array.isArray(sample)) return { type: "array", items: schemaOf(sample[0]) };
  if (typeof sample !== "object") return { type: typeof sample };
  const properties = Object.entries(sample).map(([key, value]) => [key, schemaOf(value)]);
  return { type: "object", properties: Object.fromEntries(properties) };
}

export type Encoder = "native" | "reprise" | "json-pack" | "fast-json-stringify";

/** Every way of turning values like `sample` into bytes, each set up once and reused, as its manual advises. */
export function encodersFor(sample: object): Record<Encoder, (value: object) => Uint8Array> {
  const packer = new JsonEncoder(new Writer());
  const stringify = compile(schemaOf(sample) as Schema);
  return {
    native,
    reprise: toJsonBytes,
    "json-pack": (value) => packer.encode(value),
    "fast-json-stringify": (value) => Buffer.from(stringify(value)),
  };
}
