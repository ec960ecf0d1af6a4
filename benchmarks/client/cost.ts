/** Means for one call. CPU is user plus system time of all of this process's threads. */
export interface Cost {
  cpuMs: number;
  wallMs: number;
}

/**
 * Makes the calls one after the other. No collection is forced first: that makes V8 throw its optimized code away, and
 * the calls would pay for compiling it again.
 */
export async function costPerCall<Input>(inputs: readonly Input[], call: (input: Input) => unknown): Promise<Cost> {
  const cpu = process.cpuUsage();
  const start = performance.now();
  for (const input of inputs) await call(input);
  const wallMs = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return { cpuMs: (user + system) / 1000 / inputs.length, wallMs: wallMs / inputs.length };
}
