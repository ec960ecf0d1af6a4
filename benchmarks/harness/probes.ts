import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Collects until freed buffers are given back too, which happens on another thread and a moment later. */
export async function collectGarbage(): Promise<void> {
  if (!globalThis.gc) throw new Error("Expected a process that was started with --expose-gc");
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await sleep(5);
  }
}

/** The bytes of heap and buffers that `work` leaves alive after a collection, its result included. */
export async function retainedMemory<Result>(work: () => Result): Promise<{ bytes: number; result: Awaited<Result> }> {
  const before = await liveBytes();
  const result = await work();
  return { bytes: (await liveBytes()) - before, result };
}

async function liveBytes(): Promise<number> {
  await collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  // Bun's heap figure includes its buffers.
  return process.versions.bun ? heapUsed : heapUsed + external;
}

/**
 * How far the process's resident memory rises, in bytes, while `work` runs. The system keeps the mark, so a peak inside
 * synchronous code counts. Use a fresh process (`runScript`) for each measurement: memory that was freed and is used
 * again does not show, and only Linux can forget an earlier peak.
 */
export async function peakMemory(work: () => unknown): Promise<number> {
  await collectGarbage();
  const linux = process.platform === "linux";
  if (linux) writeFileSync("/proc/self/clear_refs", "5");
  const before = process.memoryUsage.rss();
  await work();
  const peakKiB = linux
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1])
    : process.resourceUsage().maxRSS;
  return peakKiB * 1024 - before;
}

/** The longest time in ms that a 1 ms timer had to wait while `work` ran. An idle event loop gives a little over 1. */
export async function longestStall(work: () => unknown): Promise<number> {
  let longest = 0;
  let last = performance.now();
  const tick = (): void => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  };
  const timer = setInterval(tick, 1);
  try {
    await work();
    tick();
  } finally {
    clearInterval(timer);
  }
  return longest;
}
