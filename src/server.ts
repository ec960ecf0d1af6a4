// The root package's `reprise/server`.
export * from "@reprise/replay";
export * from "@reprise/report";
export * from "@reprise/server";
export * from "@reprise/trace";
