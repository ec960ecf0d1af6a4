export { TraceError } from "./error.ts";
export type { TraceSource } from "./reading/bytes.ts";
export { readTrace, type ReadTraceOptions } from "./reading/read.ts";
export { openTrace, type OpenTraceOptions, type Trace } from "./writing/write.ts";
