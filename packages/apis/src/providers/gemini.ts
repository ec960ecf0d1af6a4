import type { Provider } from "./provider.ts";

const STATUS_NAMES: Record<number, string> = {
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  500: "INTERNAL",
  502: "UNAVAILABLE",
};

export const geminiProvider: Provider<"gemini"> = {
  name: "gemini",
  label: "Gemini",

  baseUrlVariable: "GOOGLE_GEMINI_BASE_URL",
  defaultURL: "https://generativelanguage.googleapis.com",
  aliases: ["GEMINI_API_BASE"],
  dotenvFiles: [".gemini/.env"],

  keyVariable: "GEMINI_API_KEY",
  keyHeader: (apiKey) => ["x-goog-api-key", apiKey],
  credentialHeaders: ["x-goog-api-key", "authorization", "x-goog-user-project"],
  credentialParameters: ["key", "access_token"],
  lendable:
    /^(POST (\/v1\w+)?\/models\/[\w.@-]+:(generatecontent|streamgeneratecontent|counttokens)|GET (\/v1\w+)?\/models(\/[\w.@-]+)?)$/,

  basePath: "",
  needsVersion: (_, count) => count > 0,
  errorBody: ({ status, message }) => ({
    error: { code: status, message, status: STATUS_NAMES[status] ?? "INVALID_ARGUMENT" },
  }),
};
