// For Reprise's own packages. It may change in any release.
export { snapshots } from "./contents.ts";
export { changeOf } from "./difference.ts";
export { digestBytes, measure, mix } from "./digest.ts";
export { excerptsOf } from "./excerpt.ts";
export { follow } from "./follow.ts";
export { RequestHistory } from "./history.ts";
export { BY_MODEL, messagesOf, normalOf, readItem } from "./prompt.ts";
