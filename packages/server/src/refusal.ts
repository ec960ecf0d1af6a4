/** An error answer of the server's own. Its message goes to the agent, so it holds nothing of the session's. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function unknownSession(): Refusal {
  return new Refusal(401, "unknown_session", "This URL belongs to no open Reprise session.");
}

/** Agents retry or compact on a number, or on a word of tokens or limits, so this names no reason. */
export function sessionEnded(): Refusal {
  return new Refusal(400, "session_ended", "Reprise ended this session.");
}

export function tooLarge(limit: number): Refusal {
  return new Refusal(413, "request_too_large", `The request body is larger than maxBodyBytes (${limit} bytes).`);
}

export function malformed(reason: string): Refusal {
  return new Refusal(400, "invalid_body", reason);
}

export function notFound(message: string): Refusal {
  return new Refusal(404, "not_found", message);
}
