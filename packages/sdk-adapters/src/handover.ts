import type { Attempt } from "./attempt.ts";
import { fetchState, type Handover } from "./fetch-state.ts";
import type { Fetch } from "./sdk.ts";
import type { Input, send } from "./send.ts";

/** Whether a wrapper's last attempt reached `directFetch`. */
const endsInDirectFetch = new WeakMap<Fetch, boolean>();

/** The two ends that an attempt can come to. They are passed in, since `send.ts` itself imports this module's entry. */
interface Ends {
  /** Sends it, if it reaches `directFetch`. */
  readonly send: typeof send;
  /** What is reported if it doesn't. */
  readonly reason: string;
}

/** Gives a wrapper the string, and keeps the bytes ready in case the wrapper passes that string on to `directFetch`. */
export async function sendThroughWrapper(
  wrapper: Fetch,
  input: Input,
  init: RequestInit,
  attempt: Attempt,
  ends: Ends,
): Promise<Response> {
  const { body } = init;
  const { handovers } = fetchState();
  let isReported = false;
  const report = (): void => {
    if (!isReported) attempt.report(body, ends.reason);
    isReported = true;
  };
  const handover: Handover = {
    wrapper,
    // The wrapper may change its own.
    init: { ...init },
    send(fetch, passedInput, passedInit) {
      endsInDirectFetch.set(wrapper, true);
      // An attempt that has been reported as a string goes as one.
      if (isReported) return attempt.writtenAs(body) && fetch(passedInput, passedInit);
      isReported = true;
      return ends.send(fetch, passedInput, passedInit, attempt);
    },
  };
  handovers.add(handover);
  try {
    // Only a report that `directFetch` could still change is held back, at the longest until the answer comes.
    if (!attempt.writtenAs(body) || endsInDirectFetch.get(wrapper) === false) report();
    return await wrapper(input, init);
  } finally {
    if (handovers.delete(handover)) endsInDirectFetch.set(wrapper, false);
    report();
  }
}
