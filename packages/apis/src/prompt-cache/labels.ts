/** Gateways carry these from one API to another, so there is one list for all. */
const LABELS = new Set([
  "stream",
  "stream_options",
  "metadata",
  "client_metadata",
  "labels",
  "user",
  "safety_identifier",
  "session_id",
  "prompt_cache_key",
]);

/** Whether a top-level field only says who is asking or how to deliver the answer, and so cannot change the answer. */
export function isLabel(field: string): boolean {
  return LABELS.has(field);
}
