import type { Report } from "@reprise/report";
import { agentOf } from "../destinations/agent-of.ts";
import type { Plan } from "../destinations/choose.ts";
import { say, tell } from "../printable.ts";

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export async function printSummary(report: Report, trace: string | undefined): Promise<void> {
  const { summaryText } = await import("@reprise/report");
  tell(`\n${summaryText(report, { color: process.stderr.isTTY && process.stderr.hasColors() })}\n`);
  if (trace && report.turns > 0) say(`For each turn and edit: reprise report ${shellWord(trace)}`);
}

/** Says how to point a command at Reprise. */
export function printHint(command: readonly string[], { destinations }: Plan): void {
  const providers = destinations.map(({ provider }) => provider);
  const variables = providers.map(({ baseUrlVariable }) => baseUrlVariable).join(", ");
  const anyAgent = `The command must take its base URL from ${variables}, a variable that you name with --via, or an argument such as {${providers[0]?.name}}.`;
  const hint = agentOf(command)?.hint ?? (providers.length > 0 ? anyAgent : undefined);
  say("No model call came through Reprise.");
  if (hint) say(hint);
}

/** Says what to do if it was one of Reprise's variables that made the command fail. */
export function printClashes({ destinations }: Plan): void {
  for (const { provider } of destinations) {
    if (provider.clash) say(`If it failed with "${provider.clash}", add --leave ${provider.name}.`);
  }
}
