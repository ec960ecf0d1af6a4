/** An error answer of the server's own. Its message goes to the agent, so it holds nothing of the session's. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function unknownSession(): HttpError {
  return new HttpError(401, "unknown_session", "This URL belongs to no open Reprise session.");
}

/** Agents retry or compact on a number, or on a word of tokens or limits, so this names no reason. */
export function sessionEnded(): HttpError {
  return new HttpError(400, "session_ended", "Reprise ended this session.");
}

export function tooLarge(limit: number): HttpError {
  return new HttpError(413, "request_too_large", `The request body is larger than maxBodyBytes (${limit} bytes).`);
}

export function malformed(reason: string): HttpError {
  return new HttpError(400, "invalid_body", reason);
}

export function notLent(message: string): HttpError {
  return new HttpError(403, "not_lent", message);
}

export function notFound(message: string): HttpError {
  return new HttpError(404, "not_found", message);
}
