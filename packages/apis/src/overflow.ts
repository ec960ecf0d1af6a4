/** How OpenAI, Anthropic, and the servers that copy their APIs say that a prompt does not fit. */
const OVERFLOW = new RegExp(
  [
    "context.length.exceeded",
    "maximum context length",
    "exceeds? (the )?(model's |available |maximum )*context (window|length|limit|size)",
    "longer than the (model's context length|maximum model length)",
    "(prompt|input) is too long",
    "maximum prompt length",
    "input token count.{0,30} exceeds the maximum",
    "reduce the length of the messages",
  ].join("|"),
  "i",
);

/** Whether an error says that the prompt does not fit the model's context. */
export function saysOverflow(errorText: string): boolean {
  return OVERFLOW.test(errorText);
}
