import { takesBytes } from "./last-hop.ts";
import type { ClientInternals, RequestOptions, Sdk } from "./sdk.ts";
import { isUnpatched, type Signature } from "./wrap-method.ts";

// A reader is anything that could see the body between the SDK's encoder and the socket. When in doubt, there is one.

export const BUILD_BODY: Signature = { base: /ArrayBuffer\.isView/ };

/** Azure's overrides of this and of `fetchWithAuth` only change the URL and the redirects. */
export const BUILD_REQUEST: Signature = {
  base: /this\.buildBody\([^]*duplex/,
  override: /\/deployments\/[^]*super\.buildRequest/,
};

/** The other methods of both SDKs that are handed the body. */
const ON_THE_WAY: readonly [name: string, Signature][] = [
  ["buildBody", BUILD_BODY],
  ["prepareRequest", { base: /^async prepareRequest\([^)]*\)\s*{\s*(}$|if\s*\(this\._authState\.tokenCache)/ }],
  [
    "fetchWithAuth",
    { base: /this\._workloadIdentityAuth/, override: /\.has\(.api-key.\)[^]*manual[^]*super\.fetchWithAuth/ },
  ],
  ["fetchWithTimeout", { base: /Symbol\.asyncIterator[^]*duplex[^]*clearTimeout/ }],
];

/** Decided anew for each attempt, since hooks can be added at any time, also for one request or on a prototype. */
export function hasReader(sdk: Sdk, client: ClientInternals, options: Partial<RequestOptions>): boolean {
  return (
    !takesBytes(client.fetch, { ...client.fetchOptions, ...options.fetchOptions }) ||
    sdk.hasReader(client, options) ||
    ON_THE_WAY.some(([name, signature]) => !isUnpatched(client, name, signature))
  );
}
