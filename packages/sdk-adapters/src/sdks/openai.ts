import type { Body } from "@reprise/body-cache/internal";
import type { BuiltBody, Sdk } from "../sdk.ts";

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

  hasReader: (client) => Boolean((client as { _provider?: unknown })._provider),

  looksAtBody(client, { __metadata }) {
    const { _workloadIdentityAuth, logLevel } = client as unknown as Record<string, unknown>;
    // Workload identity reads nothing, but waits for its token where no hook could be noticed any more.
    return Boolean(_workloadIdentityAuth || logLevel === "debug" || __metadata?.finalizeResponseParser);
  },

  hasReplacer: ({ __metadata }) => Boolean(__metadata?.streamFromBody),

  obstacle({ stream, __metadata }, body) {
    if (__metadata?.streamFromBody && !isStreamSettled(stream, body)) return "stream is decided by serializing";
    if (!__metadata?.observeResponseParser && !__metadata?.helperMethod) return undefined;
    if (helperWouldRunGetter(body)) return "a helper reads a getter";
    return __metadata.observeResponseParser && hidesItems(body.input) ? "input has a toJSON" : undefined;
  },

  rehearse({ __metadata }, body, build) {
    if (typeof __metadata?.observeResponseParser === "function") {
      const excerpt = {
        tools: body.tools,
        input: Array.isArray(body.input) ? body.input.filter(hasTools) : null,
      };
      __metadata.observeResponseParser(excerpt);
      return build(excerpt);
    }
    const isChatStream = __metadata?.helperMethod && body.stream && "messages" in body;
    return isChatStream ? withoutMessages(body, build) : build({});
  },
};

/** Without its observer the SDK goes by the flag that `create` read, which must then agree with the body's JSON. */
function isStreamSettled(flag: unknown, body: Body): boolean {
  const property = Object.getOwnPropertyDescriptor(body, "stream");
  return !property?.get && (property?.enumerable ? (property.value ?? false) : false) === Boolean(flag);
}

/** What a helper's observer is shown is read a second time: all but the conversation, and its items that hold tools. */
function helperWouldRunGetter(body: Body): boolean {
  return Object.entries(Object.getOwnPropertyDescriptors(body)).some(([key, property]) => {
    const value: unknown = key === "messages" ? null : property.value;
    return "get" in property || hasGetter(key === "input" && Array.isArray(value) ? value.filter(hasTools) : value, 64);
  });
}

function hasGetter(value: unknown, depthLeft: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  for (const key of Object.keys(value)) {
    const property = Object.getOwnPropertyDescriptor(value, key)!;
    if (property.get || depthLeft === 0 || hasGetter(property.value, depthLeft - 1)) return true;
  }
  return false;
}

/** Whether only serializing tells which items the input has, and so which tools it declares. */
function hidesItems(input: unknown): boolean {
  return hasToJson(input) || (Array.isArray(input) && input.some(hasToJson));
}

function hasToJson(value: unknown): boolean {
  return typeof (value as { toJSON?: unknown } | null | undefined)?.toJSON === "function";
}

function hasTools(item: unknown): boolean {
  return typeof item === "object" && item !== null && "tools" in item;
}

/** A chat helper's observer can't be moved to an excerpt. But its body is the helper's own copy of the parameters. */
function withoutMessages(body: Record<string, unknown>, build: (excerpt: Body) => BuiltBody): BuiltBody {
  const { messages } = body;
  body.messages = [];
  try {
    return build(body);
  } finally {
    body.messages = messages;
  }
}
