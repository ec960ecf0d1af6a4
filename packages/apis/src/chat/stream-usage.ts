import { objectOf, type JsonObject } from "../json.ts";

/** A chat stream states its usage only if the request asks for it. */
export function asksForUsage(request: JsonObject): boolean {
  return objectOf(request.stream_options).include_usage === true;
}
