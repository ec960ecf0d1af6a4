import process from "node:process";

/** The runtime that the tests are running on. */
export const runtime = process.versions.bun ? "bun" : process.versions.deno ? "deno" : "node";
