import { fork } from "node:child_process";
import type { Commands } from "./proxy-process.ts";

/** A contender's process. */
export interface Proxy {
  run<Name extends keyof Commands>(
    name: Name,
    ...args: Parameters<Commands[Name]>
  ): Promise<Awaited<ReturnType<Commands[Name]>>>;
  stop(): void;
}

export async function startProxy(): Promise<Proxy> {
  const child = fork(new URL("proxy-process.ts", import.meta.url), { serialization: "advanced" });
  const pending: PromiseWithResolvers<never>[] = [];
  const nextReply = (): Promise<never> => pending[pending.push(Promise.withResolvers()) - 1]!.promise;
  child.on("message", ({ id, result }: { id: number; result: never }) => pending[id]!.resolve(result));
  child.on("exit", () => pending.forEach(({ reject }) => reject(new Error("A contender's process ended"))));
  await nextReply();
  return {
    run(name, ...args) {
      child.send({ id: pending.length, name, args });
      return nextReply();
    },
    stop: () => child.disconnect(),
  };
}
