import type { Subcommand } from "../subcommand.ts";

/** Adds `reprise export`. */
export const addExport: Subcommand = () => {};
