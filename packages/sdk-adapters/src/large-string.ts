import { WrittenBody } from "@reprise/body-cache/internal";
import { Output, write } from "@reprise/json-bytes/internal";
import type { Fetch } from "./sdk.ts";
import { needsString } from "./send-bytes.ts";
import type { Input } from "./send.ts";
import { transportFor } from "./transports/index.ts";

/** Below this length, the copies that `fetch` makes cost less than avoiding them. */
const MIN_LENGTH = 32_768;

/**
 * Encodes a string body that some other client has made into a reused buffer, and sends that. Where this would gain
 * nothing or change the request, it sends nothing and gives nothing.
 */
export function sendLargeString(fetch: Fetch, input: Input, init: RequestInit): Promise<Response> | undefined {
  const { body } = init;
  // A transport copies `init`, which would lose inherited options.
  if (typeof body !== "string" || body.length < MIN_LENGTH || Object.getPrototypeOf(init) !== Object.prototype) return;
  const transport = transportFor(fetch)!;
  if (transport.takesStrings || (needsString(input, init) ?? transport.obstacle?.(init))) return;
  const output = new Output(Math.ceil(1.1 * body.length));
  write(
    (bytes) => output.copy(bytes),
    (writer) => writer.verbatim(body),
  );
  const written = new WrittenBody(output.finish(), 0, [], output.borrowed);
  return transport.send((withBytes) => fetch(input, withBytes), init, written);
}
