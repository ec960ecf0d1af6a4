// What works only on Node, Bun and Deno. A bundler that builds for a browser takes `no-native.ts` in its place,
// because of the manifest's `browser` field.
import { bun } from "./transports/bun.ts";
import { deno } from "./transports/deno.ts";
import { node } from "./transports/node.ts";
import type { Transport } from "./transports/transport.ts";

export { withCompression } from "./compress/report.ts";
export { uncovered } from "./fetch-state.ts";
export { sendThroughWrapper } from "./handover.ts";
export { hideStandIn, showStandIn } from "./lazy-body.ts";
export { canHideStandIn, hasHook } from "./readers.ts";
export { sendWritten } from "./send-bytes.ts";
export { directFrom } from "./transports/direct-from.ts";

export const transports: readonly Transport[] = [node, bun, deno];
