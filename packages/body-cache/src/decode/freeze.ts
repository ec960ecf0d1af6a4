/** Freezes a tree of JSON values of any depth, and shows each value to `visit`. What is frozen already is skipped. */
export function deepFreeze<Value>(root: Value, visit?: (value: unknown) => void): Value {
  const pending: unknown[] = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    visit?.(value);
    if (typeof value !== "object" || Object.isFrozen(value)) continue;
    for (const child of Object.values(Object.freeze(value)!)) pending.push(child);
  }
  return root;
}
