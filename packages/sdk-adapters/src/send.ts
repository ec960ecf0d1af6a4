import type { Attempt } from "./attempt.ts";
import { sendWritten } from "./native.ts";
import type { Fetch } from "./sdk.ts";

export type Input = Parameters<Fetch>[0];

export const CUSTOM_FETCH = "fetch is not the runtime's own";

/** Reports an attempt and sends it: as bytes if Reprise made this body and `fetch` can take them, or else as it is. */
export function send(fetch: Fetch, input: Input, init: RequestInit, attempt: Attempt): Promise<Response> {
  const response = sendWritten(fetch, input, init, attempt);
  if (response) return response;
  attempt.report(init.body, CUSTOM_FETCH);
  return fetch(input, init);
}
