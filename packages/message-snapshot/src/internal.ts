// For Reprise's own packages. These may change in any release.
export { hashString, mixHash } from "./fingerprint.ts";
export { copyString, ownString, stringBytes } from "./own-string.ts";
export { isBoxed, isPlainArray, isPlainObject } from "./plain.ts";
export { jsonAt } from "./to-json.ts";
