export { firstDifference, isPartOf, matches } from "./compare.ts";
export { fingerprint, mixHash, type Fingerprint } from "./fingerprint.ts";
export { isBoxed, isPlainArray, isPlainObject } from "./plain.ts";
export { snapshot, snapshotBytes, stringBytes, type Snapshot } from "./snapshot.ts";
export { toJson } from "./to-json.ts";
