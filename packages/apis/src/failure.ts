import { isBlank, objectOf, type JsonObject } from "./json.ts";

/** Whether an answer or an event reports a failure, in any of the ways in which gateways do so below a status of 200. */
export function statesError(answer: JsonObject): boolean {
  return (
    !isBlank(answer.error) ||
    answer.type === "error" ||
    // vLLM and SGLang.
    answer.object === "error" ||
    // Z.ai.
    answer.success === false ||
    // MiniMax.
    (answer.base_resp !== undefined && !isBlank(objectOf(answer.base_resp).status_code))
  );
}
