// For Reprise's own packages. These may change in any release.
export type { Write } from "./encode/assemble.ts";
export { attach, createCache, insideOf, ownerOf, type Attachment, type CacheInside } from "./encode/cache.ts";
export { startOf, type Item, type Owner } from "./encode/conversation.ts";
export type { Thresholds } from "./encode/keep.ts";
export type { Body } from "./encode/sample.ts";
export type { Store } from "./encode/store.ts";
export { WrittenBody, type WrittenField, type WrittenList } from "./encode/written.ts";
