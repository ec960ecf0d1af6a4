// Stands for `native.ts` in a browser, where `fetch` always gets the string.
import type * as Native from "./native.ts";

export const transports: typeof Native.transports = [];

export const sendCompressed: typeof Native.sendCompressed | undefined = undefined;
