export * from "@reprise/body-cache";
export * from "@reprise/json-bytes";
export * from "@reprise/message-snapshot";
export * from "@reprise/prefix-break";
export * from "@reprise/sdk-adapters";
export * from "@reprise/usage-shape";
export { intercept, type InterceptOptions } from "./intercept.ts";
