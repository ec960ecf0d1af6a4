import { peakMemory } from "../../harness/index.ts";
import { encodersFor, type Encoder } from "./encoders.ts";
import { completion, type Content } from "./values.ts";

/** The peak memory of a process's first call. */
export default function peak(job: { content: Content; bytes: number; encoder: Encoder }): Promise<number> {
  const value = completion(job.content, job.bytes);
  const encode = encodersFor(value)[job.encoder];
  return peakMemory(() => encode(value));
}
