export { toJsonBytes } from "./bytes.ts";
export { toJsonChunks } from "./chunks.ts";
export type { JsonOptions } from "./options.ts";
export { jsonResponse } from "./response.ts";
