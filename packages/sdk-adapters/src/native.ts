// What works only on Node, Bun and Deno. A bundler that builds for a browser takes `no-native.ts` in its place,
// because of the manifest's `browser` field.
export { createBodyCache } from "@reprise/body-cache";
export { choose, noteSize, whyNotLook } from "./choose.ts";
export { withCompression } from "./compress/report.ts";
export { uncovered } from "./fetch-state.ts";
export { sendThroughWrapper } from "./handover.ts";
export { hideStandIn, showStandIn } from "./lazy-body.ts";
export { canHideStandIn, hasHook } from "./readers.ts";
export { sendWritten } from "./send-bytes.ts";
export { transportFor } from "./transports/index.ts";
