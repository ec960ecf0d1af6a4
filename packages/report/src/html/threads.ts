import { isByModel, type Piece } from "@reprise/apis/transcript";
import { cachedShare, costText, count, dollars, duration, label, nameCounts, percent, plural } from "../format.ts";
import { groupBy } from "../group-by.ts";
import type { Exchange } from "../history/conversation-log.ts";
import type { BreakReport, FallReport } from "../losses.ts";
import { printable } from "../printable.ts";
import type { Report, ThreadReport } from "../report.ts";
import { causePhrase, idlePhrase, lossPhrase, partName, partRemark, roleOf, turnsLabel } from "../sentences.ts";
import { type Markup, markup } from "./markup.ts";

/** A longer thread is folded into ranges of this many turns, so that the Tab key gets through it. */
const TURNS_IN_RANGE = 25;
/** A longer message is folded. */
const MAX_OPEN_LENGTH = 500;
const MAX_OPEN_LINES = 8;

/** What the page shows at single turns. */
interface Remarks {
  breaks: Map<number, BreakReport[]>;
  falls: Map<number, FallReport[]>;
  started: Map<number | undefined, ThreadReport[]>;
}

export function turnLink(turn: number, text = `turn ${turn}`): Markup {
  return markup`<a href="#turn-${turn}">${text}</a>`;
}

function pieceOf(piece: Piece, names: Map<string | undefined, string>): Markup {
  const { kind, text, callId } = piece;
  if (kind === "tool call" && piece.name) names.set(callId, piece.name);
  const name = piece.name ?? (kind === "tool result" ? names.get(callId) : undefined);
  const title = name ? `${kind}: ${label(name, 64)}` : kind;
  const classes = `piece ${isByModel(piece) ? "said" : "sent"}${kind.startsWith("tool") ? " code" : ""}`;
  const body = markup`<div class="text">${text}</div>`;
  return text.length > MAX_OPEN_LENGTH || text.split("\n").length > MAX_OPEN_LINES
    ? markup`<details class="${classes}"><summary><b>${title}</b> ${plural(text.length, "character")}</summary>${body}</details>`
    : markup`<div class="${classes}"><b>${title}</b>${body}</div>`;
}

function breakOf(found: BreakReport): Markup {
  const excerpt = (json: string): string => (json === "" ? "(nothing)" : printable(json));
  return markup`<div class="loss"><b>Prefix break</b> at <code>${label(found.path, 200)}</code> since ${turnLink(found.continues)}${lossPhrase(found)}
<del>${excerpt(found.before)}</del><ins>${excerpt(found.after)}</ins></div>`;
}

function fallOf(fall: FallReport): Markup {
  return markup`<div class="loss"><b>Cache missed:</b> ${causePhrase(fall.cause)}${idlePhrase(fall)}${lossPhrase(fall)}</div>`;
}

function turnOf(
  { entry, input, answer }: Exchange,
  thread: number,
  remarks: Remarks,
  names: Map<string | undefined, string>,
): Markup {
  const { turn, usage, priced } = entry;
  const facts = [
    `thread ${thread}`,
    usage
      ? `${count(usage.inputTokens)} in, ${cachedShare(usage)} cached, ${count(usage.outputTokens)} out`
      : "no usage",
    priced.cost.dollars !== null && dollars(priced.cost.dollars),
    duration(entry.durationMs),
    nameCounts(entry.tools, 3),
    remarks.breaks.has(turn) && "prefix break",
    entry.incomplete && "cut stream",
    entry.replayed && "replayed",
  ];
  const started = remarks.started.get(turn) ?? [];
  return markup`<article id="turn-${turn}" tabindex="-1"><h4>Turn ${turn} <span>· ${facts.filter(Boolean).join(" · ")}</span></h4>
${remarks.breaks.get(turn)?.map(breakOf)}${remarks.falls.get(turn)?.map(fallOf)}${[...input, ...answer].map((piece) => pieceOf(piece, names))}
${started.map((other) => markup`<p>${turnLink(other.turns[0]!, `Thread ${other.thread}`)} is the sub-agent that this starts.</p>`)}</article>`;
}

function contextOf({ context, largestTurn }: ThreadReport): Markup {
  const total = context.reduce((sum, { tokens }) => sum + tokens, 0);
  const rows = context.map(
    (part) => markup`<tr><th scope="row">${partName(part)}<td>${count(part.tokens)}<td>${percent(part.tokens, total)}
<td class="bar"><svg aria-hidden="true"><rect height="100%" width="${total && ((100 * part.tokens) / total).toFixed(1)}%"/></svg><td class="remark">${partRemark(part)}`,
  );
  return markup`<table class="context"><caption>The context at its largest: ${plural(total, "token")} in ${turnLink(largestTurn)}</caption>${rows}</table>`;
}

/** Each thread with its context and its conversation, piece by piece, since all of it may be too long for a string. */
export function* threadsOf(report: Report, exchanges: readonly Exchange[]): Generator<Markup, void> {
  const remarks: Remarks = {
    breaks: groupBy(report.prefixBreaks, ({ turn }) => turn),
    falls: groupBy(report.cacheFalls, ({ turn }) => turn),
    started: groupBy(report.threads, ({ startedBy }) => startedBy?.turn),
  };
  for (const thread of report.threads) {
    const { turns, startedBy, forkOf } = thread;
    const cause = startedBy?.turn ?? forkOf;
    const facts = [turnsLabel(turns), label(thread.model, 64), thread.cost !== null && costText(thread)];
    yield markup`<section class="thread"><h3>Thread ${thread.thread} <span>· ${facts.filter(Boolean).join(" · ")}${cause !== null && markup` · ${turnLink(cause, roleOf(thread))}`}</span></h3>
${contextOf(thread)}<details><summary>Conversation of ${plural(turns.length, "turn")}</summary>`;

    const names = new Map<string | undefined, string>();
    const hasRanges = turns.length > TURNS_IN_RANGE;
    for (let start = 0; start < turns.length; start += TURNS_IN_RANGE) {
      const range = turns.slice(start, start + TURNS_IN_RANGE);
      const breaks = range.filter((turn) => remarks.breaks.has(turn)).length;
      const tools = nameCounts(
        range.flatMap((turn) => exchanges[turn - 1]!.entry.tools),
        3,
      );
      if (hasRanges) {
        yield markup`<details class="range"><summary>Turns ${range[0]} to ${range.at(-1)} <span>${tools}</span> ${breaks > 0 && markup`<em>${plural(breaks, "prefix break")}</em>`}</summary>`;
      }
      for (const turn of range) yield turnOf(exchanges[turn - 1]!, thread.thread, remarks, names);
      if (hasRanges) yield markup`</details>`;
    }
    yield markup`</details></section>`;
  }
}
