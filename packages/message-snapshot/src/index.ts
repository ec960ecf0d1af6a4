export { firstDifference, isPartOf, matches } from "./compare.ts";
export { fingerprint, mixHash, type Fingerprint } from "./fingerprint.ts";
export { isBoxed, isPlainArray, isPlainObject } from "./plain.ts";
export { snapshot, snapshotBytes, type Snapshot } from "./snapshot.ts";
export { stringBytes } from "./own-string.ts";
export { toJson } from "./to-json.ts";
