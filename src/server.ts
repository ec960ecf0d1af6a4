// The root package's `reprise/server`.
export * from "@reprise/server";
export * from "@reprise/trace";
