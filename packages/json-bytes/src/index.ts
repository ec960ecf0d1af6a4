export { jsonResponse, toJsonBytes, toJsonChunks, type JsonOptions } from "./encode.ts";
