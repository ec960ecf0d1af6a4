// Stands for `native.ts` in a browser, where `fetch` always gets the string.
import { createCache, surveyForText, type Write } from "@reprise/body-cache/internal";
import { jsonAt } from "@reprise/message-snapshot/internal";
import type * as Native from "./native.ts";

/** Only a conversation's new messages are written here, which doesn't repay the download of a faster writer. */
const writeThroughText: Write = (sink, job) => {
  const encoder = new TextEncoder();
  let written = 0;
  const verbatim = (json: string): void => {
    const bytes = encoder.encode(json);
    written += bytes.length;
    sink(bytes);
  };
  job({ verbatim, value: (tokens, at) => verbatim(jsonAt(tokens, at)), written: () => written, flush() {} });
};

export const createBodyCache: typeof Native.createBodyCache = (options) => createCache(writeThroughText, options);

export const transportFor: typeof Native.transportFor = () => undefined;

export const sendWritten: typeof Native.sendWritten = () => undefined;
export const withCompression: typeof Native.withCompression = (report) => report;

// Only what the cache knows is a gain here.
export const choose: typeof Native.choose = (store, body, owner) => surveyForText(store, body, owner);
export const whyNotLook: typeof Native.whyNotLook = () => undefined;
export const noteSize: typeof Native.noteSize = () => {};

// No `fetch` takes bytes here, so none is handed over to `directFetch`.
export const sendThroughWrapper: typeof Native.sendThroughWrapper | undefined = undefined;
export const uncovered: typeof Native.uncovered = (fetch) => fetch;

// Every request has a reader here, so there is never a stand-in.
export const hasHook: typeof Native.hasHook = () => true;
export const canHideStandIn: typeof Native.canHideStandIn = () => false;
export const hideStandIn: typeof Native.hideStandIn = () => {};
export const showStandIn: typeof Native.showStandIn = () => {};
