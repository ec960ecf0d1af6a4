import type { Api } from "./api.ts";
import { textOf } from "./json.ts";

/** What the APIs have in common whose bodies have the fields `model`, `stream` and `id`. */
export const namedInBody = {
  modelOf: (request) => textOf(request.model) || undefined,
  wantsStream: (request) => Boolean(request.stream),
  answerId: (response) => textOf(response.id) || undefined,
  answeredBy: (response) => textOf(response.model) || undefined,
} satisfies Partial<Api>;
