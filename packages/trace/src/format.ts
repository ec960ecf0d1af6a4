// What the writer and the reader agree on. docs/trace-format.md describes it; every later release must still read it.

export const FORMAT = "reprise-trace";
/** Version 2 only adds members and lines to version 1, so one reader opens both. */
export const VERSION = 2;

/** Items of the same field in an earlier turn. */
export type Copy = [turn: number, start: number, count: number];

/** Says that a field of the answer has the value of the request's field with the same name. */
export const AS_IN_REQUEST = "request";
