import { PROVIDERS } from "@reprise/apis";
import { CommandError, EXIT } from "../exit.ts";

/** The flags of `reprise run`. */
export interface RunOptions {
  trace?: string;
  maxTurns?: number;
  maxTotalTokens?: number;
  maxCost?: number;
  prices?: string;
  failOnBreak?: boolean;
  via?: string[];
  leave?: string[];
  replay?: string;
  strict?: boolean;
  live?: boolean;
  until?: number;
}

/** Refuses flags that would otherwise have no effect. */
export function checkOptions(options: RunOptions): void {
  const stray = (["strict", "live", "until"] as const).find((flag) => options[flag] !== undefined);
  if (stray && options.replay === undefined) throw new CommandError(`--${stray} needs --replay.`, EXIT.usage);
  const known: string[] = PROVIDERS.map(({ name }) => name);
  const unknown = options.leave?.find((name) => !known.includes(name));
  if (unknown) throw new CommandError(`Expected one of ${known.join(", ")} after --leave, got ${unknown}.`, EXIT.usage);
}
