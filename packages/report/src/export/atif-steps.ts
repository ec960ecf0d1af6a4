import { parseAnswer } from "@reprise/apis/json";
import { isByModel, type Piece } from "@reprise/apis/transcript";
import type { Exchange } from "../history/conversation-log.ts";
import type { Metrics, ObservationResult, Step, ToolCall } from "./atif-format.ts";
import { stated } from "./messages.ts";

function textOf(pieces: readonly Piece[], kind: Piece["kind"]): string {
  return pieces
    .filter((piece) => piece.kind === kind && piece.text !== "")
    .map(({ text }) => text)
    .join("\n");
}

function metricsOf({ entry: { usage, priced }, choices: [choice] }: Exchange): Metrics {
  const extra = stated({
    cache_creation_input_tokens: usage?.cacheWriteTokens,
    reasoning_tokens: usage?.reasoningTokens,
  });
  return stated({
    prompt_tokens: usage?.inputTokens,
    completion_tokens: usage?.outputTokens,
    cached_tokens: usage?.cachedInputTokens,
    cost_usd: priced.cost.dollars ?? undefined,
    prompt_token_ids: choice?.promptTokenIds,
    completion_token_ids: choice?.tokenIds,
    logprobs: choice?.logprobs,
    extra: Object.keys(extra).length > 0 ? extra : undefined,
  });
}

/** The result of a step's call, which is made if there is none yet. */
export function resultOf(step: Step, { tool_call_id }: ToolCall): ObservationResult {
  const { results } = (step.observation ??= { results: [] });
  const known = results.find(({ source_call_id }) => source_call_id === tool_call_id);
  return known ?? results[results.push({ source_call_id: tool_call_id }) - 1]!;
}

/** Writes one thread's steps. In this format, the results of tools belong to the step that called them. */
export class StepWriter {
  readonly steps: Step[] = [];
  /** The calls that have no result yet, newest step first. */
  readonly #waiting: { step: Step; call: ToolCall }[] = [];

  /** Adds a turn, and returns the step of its answer. `isCopied` is for the turns that a fork inherits. */
  add(exchange: Exchange, isCopied: boolean): Step {
    const { entry, input, answer } = exchange;
    const first = this.steps.length;
    this.#addInput(input);
    const { turn, incomplete, prefixBreak } = entry;
    const step = Object.assign(this.#addAnswer(answer), {
      timestamp: new Date(entry.startedAt).toISOString(),
      model_name: entry.model,
      ...(!isCopied && { metrics: metricsOf(exchange) }),
      extra: stated({ turn, incomplete: incomplete || undefined, prefix_break: prefixBreak?.path }),
    });
    if (isCopied) for (const copied of this.steps.slice(first)) copied.is_copied_context = true;
    return step;
  }

  #push(source: Step["source"], message: string): Step {
    const step = { step_id: this.steps.length + 1, source, message };
    this.steps.push(step);
    return step;
  }

  #addInput(input: readonly Piece[]): void {
    for (let start = 0, end; start < input.length; start = end) {
      const { kind } = input[start]!;
      const byModel = isByModel(input[start]!);
      end = start + 1;
      while (end < input.length && (byModel ? isByModel(input[end]!) : input[end]!.kind === kind)) end++;
      const run = input.slice(start, end);
      // An answer in a request was given before the recording began, or was written by the agent as an example.
      if (byModel) this.#addAnswer(run).is_copied_context = true;
      else if (kind === "tool result") for (const piece of run) this.#addResult(piece);
      else if (kind === "system" || kind === "user") this.#push(kind, textOf(run, kind));
    }
  }

  #addAnswer(answer: readonly Piece[]): Step {
    const step = this.#push("agent", textOf(answer, "assistant"));
    const reasoning = textOf(answer, "reasoning");
    if (reasoning) step.reasoning_content = reasoning;
    for (const piece of answer) {
      if (piece.kind === "tool call") this.#addCall(step, piece);
      else if (piece.kind === "tool result") this.#addResult(piece);
    }
    return step;
  }

  #addCall(step: Step, { callId, name = "", text }: Piece): void {
    const calls = (step.tool_calls ??= []);
    const isUsable = callId && !calls.some(({ tool_call_id }) => tool_call_id === callId);
    const call = {
      tool_call_id: isUsable ? callId : `call_${step.step_id}_${calls.length + 1}`,
      function_name: name,
      // The format wants an object. A custom tool takes plain text, and a model may write broken JSON.
      arguments: parseAnswer(text) ?? (text === "" ? {} : { input: text }),
    };
    calls.push(call);
    const older = this.#waiting.findIndex((other) => other.step !== step);
    this.#waiting.splice(older < 0 ? this.#waiting.length : older, 0, { step, call });
  }

  #addResult({ callId, name = "", text }: Piece): void {
    // In Gemini's API, the call or its result may lack an id.
    const byId = this.#waiting.findIndex(({ call }) => call.tool_call_id === callId);
    const at = byId < 0 ? this.#waiting.findIndex(({ call }) => call.function_name === name) : byId;
    const [waiting] = at < 0 ? [] : this.#waiting.splice(at, 1);
    if (waiting) resultOf(waiting.step, waiting.call).content = text;
    else this.#push("system", "").observation = { results: [{ content: text }] };
  }
}
