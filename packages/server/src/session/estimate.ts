import { Buffer } from "node:buffer";

const BYTES_PER_TOKEN = 4;
/** About what providers charge for a large image. Its base64 text would count as hundreds of times that. */
const MAX_MEDIA_BYTES = 1600 * BYTES_PER_TOKEN;
/** Fields that say what a message is, and are there even if it is empty. */
const LABELS = new Set<unknown>(["role", "type", "id", "status"]);

function bytesOf(value: unknown, key?: string): number {
  if (typeof value === "string") {
    if (LABELS.has(key)) return 0;
    return key === "data" || value.startsWith("data:")
      ? Math.min(value.length, MAX_MEDIA_BYTES)
      : Buffer.byteLength(value);
  }
  if (typeof value !== "object" || value === null) return 0;
  let bytes = 0;
  if (Array.isArray(value)) for (const item of value) bytes += bytesOf(item);
  else for (const [name, field] of Object.entries(value)) bytes += bytesOf(field, name);
  return bytes;
}

/** About how many tokens the text in a request or an answer has. It is 0 only if there is none. */
export function estimateTokens(value: unknown): number {
  return Math.ceil(bytesOf(value) / BYTES_PER_TOKEN);
}
