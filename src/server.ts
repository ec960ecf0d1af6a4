// The root package's `reprise/server`.
export * from "@reprise/report";
export * from "@reprise/server";
export * from "@reprise/trace";
