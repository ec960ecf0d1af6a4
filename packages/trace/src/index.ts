export { TraceError } from "./error.ts";
export { readTrace, type ReadTraceOptions } from "./read.ts";
export { openTrace, type Trace } from "./write.ts";
