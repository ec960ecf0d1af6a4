export { firstDifference, isPartOf, matches } from "./compare.ts";
export { fingerprint, type Fingerprint } from "./fingerprint.ts";
export { snapshot, snapshotBytes, type Snapshot } from "./snapshot.ts";
export { toJson } from "./to-json.ts";
