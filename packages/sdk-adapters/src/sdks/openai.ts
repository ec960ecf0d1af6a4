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

  // Without its observer the SDK goes by the flag that `create` read, which must then agree with the body.
  obstacle: ({ stream, __metadata }, body) =>
    __metadata?.streamFromBody && (typeof (body.stream ?? false) !== "boolean" || !stream !== !body.stream)
      ? "stream is decided by serializing"
      : undefined,

  rehearse({ __metadata }, body, build) {
    if (typeof __metadata?.observeResponseParser === "function") {
      const standIn = {
        tools: body.tools,
        input: Array.isArray(body.input) ? body.input.filter(mayDeclareTools) : null,
      };
      __metadata.observeResponseParser(standIn);
      return build(standIn);
    }
    const isWatchedChat = __metadata?.helperMethod && body.stream && (body.tools || body.response_format);
    return isWatchedChat && "messages" in body ? withoutMessages(body, build) : build({});
  },
};

function mayDeclareTools(item: { tools?: unknown; toJSON?: unknown } | null | undefined): boolean {
  return item?.tools !== undefined || item?.toJSON !== undefined;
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
