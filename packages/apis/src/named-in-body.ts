import type { Api } from "./api.ts";
import { textOf } from "./json.ts";

/** What the APIs have in common whose bodies have the fields `model`, `stream`, `id` and `usage`. */
export const namedInBody = {
  modelOf: (request) => textOf(request.model) || undefined,
  wantsStream: (request) => Boolean(request.stream),
  userMessage: (content) => ({ role: "user", content }),
  isByUser: (item) => item.role === "user",
  usageField: "usage",
  answerId: (response) => textOf(response.id) || undefined,
  answeredBy: (response) => textOf(response.model) || undefined,
} satisfies Partial<Api>;
