/** How OpenAI, Anthropic, and the servers that copy their APIs say that a prompt does not fit. */
const OVERFLOW = new RegExp(
  [
    "context.length.exceeded",
    "maximum context length",
    "exceeds? (the )?(model's |available |maximum )*context (window|length|limit|size)",
    "(longer|greater) than the (model's )?(context length|maximum model length)",
    "(prompt|input) (is )?too long",
    "prompt exceeds max(imum)? length",
    "context window (exceeds limit|exceeded)",
    "exceeded model token limit",
    "exceeds the maximum allowed input length",
    "range of input length should be",
    "maximum prompt length",
    "(input|prompt) token count.{0,30} exceeds the (maximum|limit)",
    "reduce the length of the messages",
  ].join("|"),
  "i",
);

/** Whether an error says that the prompt does not fit the model's context. */
export function saysOverflow(errorText: string): boolean {
  return OVERFLOW.test(errorText);
}
