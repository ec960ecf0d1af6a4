// For Reprise's own packages. These may change in any release.
export { attach, insideOf, ownerOf, type Attachment } from "./encode/cache.ts";
export type { Owner } from "./encode/conversation.ts";
export type { Body } from "./encode/read.ts";
export { WrittenBody, type WrittenList } from "./encode/written.ts";
