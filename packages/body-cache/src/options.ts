/** The limits of a cache. */
export interface BodyCacheOptions {
  /** The most memory that the cache keeps alive. Default: 256 MiB. */
  maxBytes?: number;
  /** What goes unused for this long is dropped, the next time the cache is called. Default: 10 minutes. */
  idleMs?: number;
}

/** Says whose body this is. */
export interface SessionOptions {
  /** Names entries for `drop`. Entries of different sessions are never shared. Conversations may share a session. */
  session?: string | undefined;
}

/** The options with their defaults filled in. Throws for one that is unknown or wrong. */
export function limitsOf({
  maxBytes = 256 * 1024 * 1024,
  idleMs = 600_000,
  ...unknown
}: BodyCacheOptions = {}): Required<BodyCacheOptions> {
  for (const name in unknown) throw new TypeError(`Unknown option ${name}. Expected maxBytes or idleMs`);
  const limits = { maxBytes, idleMs };
  for (const [name, value] of Object.entries(limits)) {
    if (typeof value !== "number") throw new TypeError(`Expected ${name} to be a number, got ${typeof value}`);
    if (!(value >= 0)) throw new RangeError(`Expected ${name} to be 0 or more, got ${value}`);
  }
  return limits;
}

export function sessionOf(options: SessionOptions | undefined): string | undefined {
  if (options?.session !== undefined) checkSession(options.session);
  return options?.session;
}

export function checkSession(session: unknown): void {
  if (typeof session !== "string") throw new TypeError(`Expected session to be a string, got ${typeof session}`);
}
