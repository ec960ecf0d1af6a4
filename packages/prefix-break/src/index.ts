export type { ApiName as Api } from "@reprise/apis/prompt-cache";
export type { PrefixBreak, PrefixBreakDetails } from "./difference.ts";
export { createPrefixWatcher } from "./watcher.ts";
export type { Continuation, PrefixWatcher, PrefixWatcherOptions, RequestContext } from "./watcher.ts";
