import { adapt } from "./adapt.ts";
import { adaptModelOrProvider, isModel, isProvider } from "./ai-sdk/adapt.ts";
import type { AiSdkModel, AiSdkProvider } from "./ai-sdk/model.ts";
import type { AdapterOptions } from "./options.ts";
import type { SdkClass, SdkClient } from "./sdk.ts";
import { anthropic } from "./sdks/anthropic.ts";
import { openai } from "./sdks/openai.ts";

/** Anything that a body cache can be put into. */
export type Adaptable = SdkClient | SdkClass | AiSdkModel | AiSdkProvider;

/** `adaptOpenAI`, `adaptAnthropic` or `adaptAiSdk`, whichever fits. */
export function adaptClient<Target extends Adaptable>(target: Target, options: AdapterOptions = {}): Target {
  if (isModel(target) || isProvider(target)) return adaptModelOrProvider(target, options);
  return adapt([openai, anthropic], target, options, ", or a model or provider of the AI SDK");
}
