import type { RequestReport } from "../options.ts";

/** A smaller body takes no longer to send than to compress. */
export const MIN_COMPRESSED_BYTES = 32_000;

/** What became of a body that was to be compressed: its size on the wire, or why it went as it is. */
export type Compression = number | string;

/** Adds the compressed size to a report, or else the reason why a large body was not compressed. */
export function withCompression(
  report: RequestReport,
  compression: Compression | undefined,
  mayBeSigned: boolean,
): RequestReport {
  const { reason, byteLength } = report;
  if (typeof compression === "number") return { ...report, wireBytes: compression };
  if (byteLength < MIN_COMPRESSED_BYTES) return report;
  const cause = compression ?? (mayBeSigned || !reason ? "a reader may sign or replace the body" : reason);
  return { ...report, reason: `${reason && reason !== cause ? `${reason}; ` : ""}not compressed: ${cause}` };
}
