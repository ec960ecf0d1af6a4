import { givenOptions } from "../given-options.ts";
import { checkOptions, type AdapterOptions } from "../options.ts";
import { wrapMethod } from "../wrap-method.ts";
import { runCall } from "./call.ts";
import { CALLS, type AiSdkModel, type AiSdkProvider, type ModelInternals } from "./model.ts";

/** Where a patched object holds its options. A second copy of this package finds them too, and patches nothing again. */
const OPTIONS: unique symbol = Symbol.for("@reprise/ai-sdk");
/** Marks a model class whose calls look for their provider's options. */
const LOOKS_UP: unique symbol = Symbol.for("@reprise/ai-sdk/class");

interface Holder {
  [OPTIONS]?: AdapterOptions;
}

type Model = ModelInternals & Holder;
type Provider = Partial<Record<(typeof FACTORIES)[number], (id: string) => unknown>>;

/** Between them, these make a model of each class that a provider has for conversations. */
const FACTORIES = ["languageModel", "chat", "responses"] as const;

export function isModel(value: unknown): value is AiSdkModel {
  return CALLS.every((name) => typeof (value as Partial<AiSdkModel> | undefined)?.[name] === "function");
}

export function isProvider(value: unknown): value is AiSdkProvider {
  return typeof (value as Partial<AiSdkProvider> | undefined)?.languageModel === "function";
}

/** Adapts what `isModel` or `isProvider` has accepted. */
export function adaptModelOrProvider<Target extends object>(target: Target, options: AdapterOptions): Target {
  checkOptions(options);
  return (isModel(target) ? adaptModel : adaptProvider)(target, givenOptions(options)) as Target;
}

/** Gives the holder its options, and says whether it had none before. */
function hold(holder: object, options: AdapterOptions): boolean {
  const isNew = !Object.hasOwn(holder, OPTIONS);
  Object.defineProperty(holder, OPTIONS, { value: options, configurable: true });
  return isNew;
}

function adaptModel(target: unknown, options: AdapterOptions): unknown {
  const model = target as Model;
  if (isModel(target) && hold(model, options))
    wrapCalls(model, () => ({ ...providerOptions(model), ...model[OPTIONS] }));
  return model;
}

function wrapCalls(holder: Model, optionsOf: (model: Model) => AdapterOptions | undefined): void {
  for (const name of CALLS) {
    wrapMethod(holder, name, (model, call, args) => {
      const options = optionsOf(model);
      return options ? runCall(model, name, call, args, options) : call.apply(model, args);
    });
  }
}

/**
 * A provider is a function, and a call of a function can't be patched. But all its models hold the same function that
 * gives their headers. So that one gets the options, and the models' classes look for them there.
 */
function adaptProvider(provider: Provider & Holder, options: AdapterOptions): Provider {
  const isFunction = typeof provider === "function";
  const isFound = FACTORIES.map((name) => {
    const [model, other] = isFunction ? [sample(provider, name), sample(provider, name)] : [];
    const headers = model?.config?.headers;
    if (typeof headers !== "function" || headers !== other?.config.headers) return false;
    hold(headers, options);
    lookUpProvider(Object.getPrototypeOf(model) as Model);
    return true;
  });
  if (isFound[0]) return provider;

  // A registry, or a provider whose models share nothing. A model that has options already keeps them.
  const adaptMade = (made: unknown): unknown => {
    const model = Object(made) as Model;
    return (model[OPTIONS] ?? providerOptions(model)) ? made : adaptModel(made, provider[OPTIONS]!);
  };
  if (hold(provider, options)) {
    for (const name of FACTORIES) wrapMethod(provider, name, (self, make, args) => adaptMade(make.apply(self, args)));
  }
  return isFunction ? new Proxy(provider, { apply: (...call) => adaptMade(Reflect.apply(...call)) }) : provider;
}

/** Making a model sends nothing. It may throw, for a name that is unknown or a setting that is missing. */
function sample(provider: Provider, name: keyof Provider): Model | undefined {
  try {
    return provider[name]?.("") as Model | undefined;
  } catch {
    return undefined;
  }
}

function lookUpProvider(prototype: Model): void {
  if (Object.hasOwn(prototype, LOOKS_UP)) return;
  Object.defineProperty(prototype, LOOKS_UP, { value: true });
  // A model that has options of its own has been dealt with by its own wrapper, and a subclass by that of its class.
  wrapCalls(prototype, (model) =>
    model[OPTIONS] || Object.getPrototypeOf(model) !== prototype ? undefined : providerOptions(model),
  );
}

function providerOptions(model: Model): AdapterOptions | undefined {
  return (model.config?.headers as Holder | undefined)?.[OPTIONS];
}
