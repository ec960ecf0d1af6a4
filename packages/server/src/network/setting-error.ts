import { HttpError } from "../http/http-error.ts";

export type Env = Readonly<Record<string, string | undefined>>;

/** Refuses a call for which a network setting cannot be honoured. The message never quotes a proxy's address. */
export function settingError(message: string): HttpError {
  return new HttpError(502, "upstream_failed", message);
}
