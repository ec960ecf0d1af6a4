// For Reprise's own packages. These may change in any release.
export { MIN_PART_BYTES, Output } from "./output.ts";
export { copyParts, cut, joinParts, textOf, totalLength } from "./parts.ts";
export { borrowBuffer, returnBuffer } from "./pool.ts";
export { resolve } from "./resolve.ts";
export { ARRAY, END, OBJECT, RAW, Untapeable, withTape, type Tape, type Token } from "./tape.ts";
export { flatCopy, type Bytes } from "./text.ts";
export { write, type Writer } from "./writer.ts";
