import { mergeStreamUsage } from "@reprise/usage-shape";
import type { Assembler, StreamState } from "../api.ts";
import { statesError } from "../failure.ts";
import { assignStated, isObject, objectOf, objectsOf, parseAnswer, type Draft, type JsonObject } from "../json.ts";

/** Text continues the part before it, unless that is another kind of text, or a signature has closed it. */
function appendPart(parts: Draft[], part: Draft): void {
  const last = parts.at(-1);
  if (typeof part.text !== "string") parts.push(part);
  else if (typeof last?.text === "string" && !last.thought === !part.thought && !last.thoughtSignature) {
    assignStated(last, { ...part, text: last.text + part.text });
  } else if (part.text !== "" || part.thoughtSignature) parts.push(part);
}

/** Each chunk has the log-probabilities of its own tokens only. */
function appendLogprobs(all: Draft, ofChunk: Draft): void {
  for (const key of ["chosenCandidates", "topCandidates"]) {
    for (const item of objectsOf(ofChunk[key])) ((all[key] ??= []) as Draft[]).push(item);
  }
  if (typeof ofChunk.logProbabilitySum === "number") {
    all.logProbabilitySum = Number(all.logProbabilitySum ?? 0) + ofChunk.logProbabilitySum;
  }
}

/** Gemini's stream has no last event. The model has finished once each candidate has a `finishReason`. */
export class ContentAssembler implements Assembler {
  state: StreamState = "open";
  hasFinalUsage = false;
  readonly #response: Draft = {};
  readonly #candidates = new Map<unknown, { candidate: Draft; parts: Draft[] }>();

  add(data: string): void {
    const chunk = parseAnswer(data);
    if (!chunk) return;
    const { candidates, usageMetadata, ...rest } = chunk;
    assignStated(this.#response, rest);
    if (isObject(usageMetadata)) {
      this.#response.usageMetadata = mergeStreamUsage(objectOf(this.#response.usageMetadata), usageMetadata);
    }
    for (const change of objectsOf(candidates)) this.#addToCandidate(change);
    const all = [...this.#candidates.values()];
    const isBlocked = objectOf(this.#response.promptFeedback).blockReason;
    const hasFinished = isBlocked || (all.length > 0 && all.every(({ candidate }) => candidate.finishReason));
    this.state = statesError(chunk) ? "failed" : hasFinished ? "closing" : "open";
    if (hasFinished && isObject(usageMetadata)) this.hasFinalUsage = true;
  }

  #addToCandidate({ content, logprobsResult, ...rest }: Draft): void {
    const index = rest.index ?? 0;
    if (!this.#candidates.has(index)) this.#candidates.set(index, { candidate: {}, parts: [] });
    const { candidate, parts } = this.#candidates.get(index)!;
    assignStated(candidate, rest);
    if (isObject(logprobsResult)) appendLogprobs((candidate.logprobsResult ??= {}) as Draft, logprobsResult);
    if (!isObject(content)) return;
    for (const part of objectsOf(content.parts)) appendPart(parts, part);
    candidate.content = { role: "model", ...content, parts };
  }

  response(): JsonObject {
    const candidates = [...this.#candidates.values()].map(({ candidate }) => candidate);
    candidates.sort((a, b) => Number(a.index ?? 0) - Number(b.index ?? 0));
    return { ...(candidates.length > 0 && { candidates }), ...this.#response };
  }
}
