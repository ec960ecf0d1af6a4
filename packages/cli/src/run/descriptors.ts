import { readdirSync, readlinkSync } from "node:fs";

/** When Node starts, it marks this many descriptors to be closed on exec, and any that follow them without a gap. */
const MARKED_BY_NODE = 16;

/** What each of a process's descriptors leads to. Only Linux tells. */
function descriptorsOf(pid: number | "self"): [descriptor: number, target: string][] {
  const folder = `/proc/${pid}/fd`;
  const found: [number, string][] = [];
  try {
    for (const name of readdirSync(folder)) {
      try {
        found.push([Number(name), readlinkSync(`${folder}/${name}`)]);
      } catch {
        // This one was open only to list the folder.
      }
    }
  } catch {
    // There is no such folder, or it is another user's.
  }
  return found.sort(([a], [b]) => a - b);
}

/**
 * The descriptors above 2 that this process was started with, as by `3>log`, and that Node would close in a command
 * that it starts. Call this before the program opens any file or socket of its own.
 */
export function inheritedDescriptors(): number[] {
  const all = descriptorsOf("self");
  const own = all.filter(([descriptor]) => descriptor > 2);
  const standard = all.filter(([descriptor]) => descriptor <= 2);
  const given = new Set([...standard, ...descriptorsOf(process.ppid)].map(([, target]) => target));
  // Node's first descriptors are event queues, and pipes of which it holds both ends. An inherited pipe can stand here
  // twice too, as under `make`, but then the parent or a standard stream has it as well.
  const isNodes = (target: string): boolean =>
    target.startsWith("anon_inode:") ||
    (target.startsWith("pipe:") && !given.has(target) && own.filter(([, other]) => other === target).length > 1);
  const inherited: number[] = [];
  for (const [descriptor, target] of own) {
    const isMarked = descriptor < MARKED_BY_NODE || inherited.at(-1) === descriptor - 1;
    if (isMarked && !isNodes(target)) inherited.push(descriptor);
  }
  return inherited;
}
