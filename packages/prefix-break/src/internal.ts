// For Reprise's own packages. It may change in any release.
export { changeOf } from "./difference.ts";
export { digestBytes, measure, mix } from "./digest.ts";
export { BY_MODEL, messagesOf, normalOf, readItem } from "./prompt.ts";
export type { InterceptedContext } from "./watcher.ts";
