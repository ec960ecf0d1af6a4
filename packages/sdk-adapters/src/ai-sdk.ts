import { adaptModelOrProvider, isModel, isProvider } from "./ai-sdk/adapt.ts";
import type { AiSdkModel, AiSdkProvider } from "./ai-sdk/model.ts";
import { kindOf } from "./kind-of.ts";
import type { AdapterOptions } from "./options.ts";

/**
 * Puts a body cache into a language model of the Vercel AI SDK 6 or 7, or into all models of a provider, and returns what
 * it was given. A second call replaces the options.
 *
 * @example
 * const model = adaptAiSdk(anthropic("claude-sonnet-4-5"));
 */
export function adaptAiSdk<Target extends AiSdkModel | AiSdkProvider>(
  target: Target,
  options: AdapterOptions = {},
): Target {
  if (isModel(target) || isProvider(target)) return adaptModelOrProvider(target, options);
  throw new TypeError(`Expected a language model or a provider of the AI SDK, got ${kindOf(target)}`);
}
