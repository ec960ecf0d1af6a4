import { sourceOf } from "./transports/transport.ts";

type Method = (...args: never[]) => unknown;

/** For each of our wrappers, the method that its holder had of its own before, if any. */
const wrapped = new WeakMap<object, unknown>();

/**
 * Puts `wrapper` in front of one object's method, if it has that method. Like a class's own, the new method is not
 * enumerable. An inherited method is looked up in each call, so a prototype that is patched later still counts. The
 * wrapper gets the `this` of each call: `target` may be a proxy, through which private members fail.
 */
export function wrapMethod<Target extends Partial<Record<Name, Method>>, Name extends keyof Target>(
  target: Target,
  name: Name,
  wrapper: (
    self: Target,
    method: NonNullable<Target[Name]>,
    args: Parameters<NonNullable<Target[Name]>>,
  ) => ReturnType<NonNullable<Target[Name]>>,
): void {
  if (!target[name]) return;
  const own = Object.hasOwn(target, name) ? target[name] : undefined;
  function value(this: Target, ...args: Parameters<NonNullable<Target[Name]>>): unknown {
    return wrapper(this, (own ?? (Object.getPrototypeOf(target) as Target)[name])!, args);
  }
  wrapped.set(value, own);
  Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

/** How to tell an SDK's method from a patch: by a part of its source that no minifier renames. */
export interface Signature {
  /** Of the method in the SDK's base class. */
  readonly base: RegExp;
  /** Of the overrides in the SDK's own subclasses, which don't read the body. */
  readonly override?: RegExp;
}

const verdicts = new WeakMap<RegExp, WeakMap<object, boolean>>();

/** Whether a function's source, without its comment lines, has the pattern. A proxy or a bound function shows no source. */
export function hasSource(method: unknown, pattern: RegExp | undefined): boolean {
  if (typeof method !== "function" || !pattern) return false;
  let known = verdicts.get(pattern);
  if (!known) verdicts.set(pattern, (known = new WeakMap()));
  if (!known.has(method)) known.set(method, pattern.test(sourceOf(method).replace(/^\s*\/\/.*/gm, "")));
  return known.get(method)!;
}

/** Whether calling this method runs only the SDK's own code and our wrappers, on the object and in all its prototypes. */
export function isUnpatched(target: object, name: string, { base, override }: Signature): boolean {
  let called = (target as Record<string, unknown>)[name];
  let method: unknown;
  for (let holder = target; holder !== null; holder = Object.getPrototypeOf(holder) as object) {
    if (!Object.hasOwn(holder, name)) continue;
    let next = (holder as Record<string, unknown>)[name];
    // A proxy around the object may hand out another function than the one that it holds.
    if (called !== undefined && called !== next) return false;
    called = undefined;
    while (wrapped.has(next as object)) next = wrapped.get(next as object);
    if (next === undefined) continue;
    if (method !== undefined && !hasSource(method, override)) return false;
    method = next;
  }
  return method === undefined ? called === undefined : hasSource(method, base);
}
