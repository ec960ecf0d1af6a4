/** What the model says, in no API's terms. */
export interface Reply {
  /** Defaults to a short sentence, or to no text where there are tool calls. */
  text?: string;
  toolCalls?: { id?: string; name: string; arguments: string }[];
  /** `inputTokens` includes `cachedInputTokens`. Defaults to 10 in and 5 out; `null` leaves usage out. */
  usage?: { inputTokens: number; outputTokens: number; cachedInputTokens?: number } | null;
}

/** A reply with its defaults filled in. */
export interface FullReply {
  model: string;
  text: string;
  toolCalls: { id: string; name: string; arguments: string }[];
  usage: Required<NonNullable<Reply["usage"]>> | undefined;
}

/** Writes replies as one API does. Equal replies give equal bytes. */
export interface Renderer {
  whole(reply: FullReply): object;
  /** Server-sent events, each with its blank line. */
  events(reply: FullReply, usageAsked: boolean): string[];
}

export function fillReply({ text, toolCalls = [], usage }: Reply, model: string): FullReply {
  return {
    model,
    text: text ?? (toolCalls.length > 0 ? "" : "Hello from the mock."),
    toolCalls: toolCalls.map((call, index) => ({ ...call, id: call.id ?? `call_${index}` })),
    usage: usage === null ? undefined : { inputTokens: 10, outputTokens: 5, cachedInputTokens: 0, ...usage },
  };
}

/** Cuts text into the deltas of a stream: after each space, colon and comma. */
export function deltas(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=[ :,])/);
}

export function namedEvent(event: { type: string }): string {
  return `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}
