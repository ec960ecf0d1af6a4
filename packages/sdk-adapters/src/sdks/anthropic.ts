import type { Sdk } from "../sdk.ts";

/** `@anthropic-ai/sdk` from 0.60. Its encoder is a bare `JSON.stringify`, which nothing watches. */
export const anthropic: Sdk = {
  name: "@anthropic-ai/sdk",
  errorName: "AnthropicError",
  versions: /\/JS (1|0\.([6-9]\d|\d{3}))\./,
  rehearse: (_options, _body, build) => build({}),
};
