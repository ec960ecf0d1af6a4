type Method = (...args: never[]) => unknown;

/**
 * Puts `wrapper` in front of one instance's method, if it has that method. Like a class's own, the new method is not
 * enumerable. The wrapper gets the `this` of each call: `target` may be a proxy, through which private members fail.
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
  const method = target[name];
  if (!method) return;
  function value(this: Target, ...args: Parameters<NonNullable<Target[Name]>>): unknown {
    return wrapper(this, method!, args);
  }
  Object.defineProperty(target, name, { value, writable: true, configurable: true });
}
