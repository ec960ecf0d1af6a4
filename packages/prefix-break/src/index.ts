export type { ApiName as Api } from "@reprise/apis/prompt-cache";
export { createPrefixWatcher } from "./watcher.ts";
export type {
  Continuation,
  PrefixBreak,
  PrefixBreakDetails,
  PrefixWatcher,
  PrefixWatcherOptions,
  RequestContext,
} from "./watcher.ts";
