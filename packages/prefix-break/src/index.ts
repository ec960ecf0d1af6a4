export type { PrefixBreak, PrefixBreakDetails } from "./difference.ts";
export { createPrefixWatcher } from "./watcher.ts";
export type { Api, Continuation, PrefixWatcher, PrefixWatcherOptions } from "./watcher.ts";
