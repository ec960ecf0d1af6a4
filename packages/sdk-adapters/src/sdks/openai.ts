import type { Body, BuiltBody, Sdk } from "../sdk.ts";

/**
 * `openai` 5 to 7. Version 7 watches its encoder, through observers that are keyed on the body object, for three
 * things: whether the answer is a stream, the tools of a chat helper, and the tools of a Responses helper.
 */
export const openai: Sdk = {
  name: "openai",
  errorName: "OpenAIError",
  versions: /\/JS [5-7]\./,

  bypassesFetch(client) {
    const { _options: options } = client as { _options?: { x509Transport?: unknown } };
    return options?.x509Transport ? "X.509 workload identity has its own transport" : undefined;
  },

  obstacle({ stream, __metadata }, body) {
    if (__metadata?.streamFromBody && !isStreamSettled(stream, body)) return "stream is decided by serializing";
    return __metadata?.observeResponseParser && hidesItems(body.input) ? "input has a toJSON" : undefined;
  },

  rehearse({ __metadata }, body, build) {
    if (typeof __metadata?.observeResponseParser === "function") {
      const standIn = {
        tools: body.tools,
        input: Array.isArray(body.input) ? body.input.filter(hasTools) : null,
      };
      __metadata.observeResponseParser(standIn);
      return build(standIn);
    }
    const isChatStream = __metadata?.helperMethod && body.stream && "messages" in body;
    return isChatStream ? withoutMessages(body, build) : build({});
  },
};

/** Without its observer the SDK goes by the flag that `create` read, which must then agree with the body's JSON. */
function isStreamSettled(flag: unknown, body: Body): boolean {
  const sent = Object.prototype.propertyIsEnumerable.call(body, "stream") ? (body.stream ?? false) : false;
  return sent === Boolean(flag);
}

/** Whether only serializing tells which items the input has, and so which tools it declares. */
function hidesItems(input: unknown): boolean {
  return hasToJson(input) || (Array.isArray(input) && input.some(hasToJson));
}

function hasToJson(value: unknown): boolean {
  return typeof (value as { toJSON?: unknown } | null | undefined)?.toJSON === "function";
}

function hasTools(item: { tools?: unknown } | null | undefined): boolean {
  return item?.tools !== undefined;
}

/** A chat helper's observer can't be moved to a stand-in. But its body is the helper's own copy of the parameters. */
function withoutMessages(body: Record<string, unknown>, build: (standIn: Body) => BuiltBody): BuiltBody {
  const { messages } = body;
  body.messages = [];
  try {
    return build(body);
  } finally {
    body.messages = messages;
  }
}
