import { count, label, plural, type Style } from "../format.ts";
import { groupBy } from "../group-by.ts";
import type { BreakReport, FallReport, LossReport } from "../losses.ts";
import { printable } from "../printable.ts";
import { breakGroupsOf, totalLoss, worstFirst } from "../savings.ts";
import { cachedPhrase, causePhrase, idlePhrase, lossPhrase } from "../sentences.ts";
import { andMore, type Extent } from "./extent.ts";

function timesOf(members: readonly LossReport[]): string {
  return members.length === 1 ? `turn ${members[0]!.turn}` : `${count(members.length)} times`;
}

/** The worst losses of a group, each with its lines. */
function detailsOf<Member extends LossReport>(
  members: readonly Member[],
  noun: string,
  { losses }: Extent,
  style: Style,
  describe: (member: Member) => { remark: string; below?: string[] },
): string[] {
  if (losses === 0) return [];
  const lines = worstFirst(members)
    .slice(0, losses)
    .flatMap((member) => {
      const { remark, below = [] } = describe(member);
      const own = members.length > 1 ? lossPhrase(member) : "";
      return [`    turn ${member.turn} after ${member.continues}${remark}: ${cachedPhrase(member)}${own}`, ...below];
    });
  return [...lines, ...andMore(members.length - losses, noun, "    ", style)];
}

/** The prefix breaks by path, worst first. */
export function breaksText(breaks: readonly BreakReport[], extent: Extent, style: Style): string[] {
  if (breaks.length === 0) return ["No prefix break."];
  const groups = worstFirst(breakGroupsOf(breaks).map((group) => ({ ...group, ...totalLoss(group.members) })));
  const excerpt = (json: string): string => (json === "" ? "(nothing)" : printable(json));
  const lines = groups.slice(0, extent.paths).flatMap(({ path, members, ...loss }) => {
    const resentBytes = members.reduce((sum, member) => sum + member.resentBytes, 0);
    return [
      `  ${style.yellow(label(path, 100))}: ${timesOf(members)}${lossPhrase(loss) || `, ${plural(resentBytes, "byte")} resent`}`,
      ...detailsOf(members, "break", extent, style, (found) => ({
        remark: found.path === path ? "" : `, ${label(found.path, 100)}`,
        below: [style.red(`      - ${excerpt(found.before)}`), style.green(`      + ${excerpt(found.after)}`)],
      })),
    ];
  });
  return [
    style.bold(plural(breaks.length, "prefix break")),
    ...lines,
    ...andMore(groups.length - extent.paths, "path", "  ", style),
  ];
}

/** The losses that no edit explains, by cause, worst first. */
export function fallsText(falls: readonly FallReport[], extent: Extent, style: Style): string[] {
  if (falls.length === 0) return [];
  const groups = Array.from(
    groupBy(falls, ({ cause }) => cause),
    ([cause, members]) => ({ cause, members, ...totalLoss(members) }),
  );
  return [
    style.bold(`${plural(falls.length, "turn")} missed the cache for another cause than an edit`),
    ...worstFirst(groups).flatMap(({ cause, members, ...loss }) => [
      `  ${style.yellow(causePhrase(cause))}: ${timesOf(members)}${lossPhrase(loss)}`,
      ...detailsOf(members, "turn", extent, style, (fall) => ({ remark: idlePhrase(fall) })),
    ]),
  ];
}
