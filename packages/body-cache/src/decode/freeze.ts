/** Freezes a tree of JSON values of any depth, and shows each value to `visit`. What is frozen already is skipped. */
export function deepFreeze<Value>(root: Value, visit?: (value: unknown) => void): Value {
  const pending: unknown[] = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    visit?.(value);
    if (typeof value !== "object" || Object.isFrozen(value)) continue;
    // An engine reads an object faster before it is frozen, and a wide one faster by its keys.
    if (Array.isArray(value)) for (const item of value) pending.push(item);
    else for (const key of Object.keys(value!)) pending.push((value as Record<string, unknown>)[key]);
    Object.freeze(value);
  }
  return root;
}
