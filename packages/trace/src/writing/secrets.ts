import { PROVIDERS, REDACTED } from "@reprise/apis";

/** Local servers take any key, and people give them words such as `ollama`, which also stand in conversations. */
const MIN_SECRET_LENGTH = 12;

const ROUTES = [...PROVIDERS.map(({ name }) => name), "via", "state", "task"];

/** A UUID below `/s/`, with the port before it and the session's route after it. Nested JSON may escape slashes. */
const SESSION_URL = new RegExp(
  String.raw`(:\d+\\*)?/s\\*/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(\\*/(?:${ROUTES.join("|")}))?`,
  "g",
);

/**
 * Makes a function that takes keys, and the secrets in sessions' URLs, out of a line of JSON. An agent that prints its
 * environment, or an HTTP error, puts them into the conversation.
 */
export function secretHider(secrets: readonly string[]): (json: string) => string {
  const spellings = secrets
    .map((secret) => JSON.stringify(secret.trim()).slice(1, -1))
    // A placeholder of digits could also match a number, and the line would no longer be JSON.
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH && /\D/.test(secret))
    // One key may begin with another.
    .sort((a, b) => b.length - a.length);
  return (json) =>
    spellings
      .reduce((text, secret) => text.replaceAll(secret, REDACTED), json)
      .replace(SESSION_URL, (url, port: string | undefined, secret: string, route: string | undefined) =>
        (port ?? route) ? url.replace(secret, REDACTED) : url,
      );
}
