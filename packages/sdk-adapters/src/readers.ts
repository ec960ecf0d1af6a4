import { BUILD_BODY, type ClientInternals, type RequestOptions, type Sdk } from "./sdk.ts";
import { isUnpatched, type Signature } from "./wrap-method.ts";

// A reader is anything that could see the body between the SDK's encoder and the socket. When in doubt, there is one.

/** Azure's overrides of this and of `fetchWithAuth` only change the URL and the redirects. */
const BUILD_REQUEST: Signature = {
  base: /this\.buildBody\([^]*duplex/,
  override: /\/deployments\/[^]*super\.buildRequest/,
};

/** The other methods of the SDKs that are handed the body. */
const ON_THE_WAY: readonly [name: string, Signature][] = [
  ["buildBody", { base: BUILD_BODY }],
  ["prepareRequest", { base: /^async prepareRequest\([^)]*\)\s*{\s*(}$|if\s*\(this\._authState\.tokenCache)/ }],
  [
    "fetchWithAuth",
    { base: /this\._workloadIdentityAuth/, override: /\.has\(.api-key.\)[^]*manual[^]*super\.fetchWithAuth/ },
  ],
  ["fetchWithTimeout", { base: /Symbol\.asyncIterator[^]*duplex[^]*clearTimeout/ }],
  // Anthropic's cloud clients sign and rewrite requests in middleware of their own, which this method gives.
  ["backendMiddleware", { base: /^backendMiddleware\(\)\s*{\s*return\s*\[];?\s*}$/ }],
];

/** Whether a patch, a subclass or a feature of the SDK would be handed the body on its way to `fetch`. */
export function hasHook(sdk: Sdk, client: ClientInternals, options: Partial<RequestOptions>): boolean {
  return (
    sdk.hasReader(client, options) || ON_THE_WAY.some(([name, signature]) => !isUnpatched(client, name, signature))
  );
}

/** False where a patch lies between our wrapper of `buildRequest` and the SDK's method, and would be handed the stand-in. */
export function canHideStandIn(client: ClientInternals): boolean {
  return isUnpatched(client, "buildRequest", BUILD_REQUEST);
}
