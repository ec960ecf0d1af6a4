// For Reprise's own packages. These may change in any release.
export { survey, surveyForText, whyNotCache, whyNotWrite, type List, type Survey } from "./encode/admit.ts";
export { attach, createCache, insideOf, ownerOf, type Attachment, type CacheInside } from "./encode/cache.ts";
export { notesOf, startOf, type Item, type Owner } from "./encode/conversation.ts";
export type { Write } from "./encode/encoder.ts";
export { isBody, MIN_BODY_SIZE, roomLeft, whyNotSurvey, type Body } from "./encode/sample.ts";
export type { Store } from "./encode/store.ts";
export { WrittenBody, type WrittenField, type WrittenList } from "./encode/written.ts";
