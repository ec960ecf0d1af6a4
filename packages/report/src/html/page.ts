import { createHash } from "node:crypto";
import { label, plural } from "../format.ts";
import type { Exchange } from "../history/conversation-log.ts";
import type { LossReport } from "../losses.ts";
import type { Report } from "../report.ts";
import {
  callPhrase,
  callsHeading,
  causePhrase,
  caveatsOf,
  costSentence,
  extentSentence,
  lossPhrase,
  savingAmount,
  spendingSentences,
  turnsLabel,
} from "../sentences.ts";
import { fileRows, modelRows } from "../totals-table.ts";
import { chartOf } from "./chart.ts";
import { type Markup, markup, trusted } from "./markup.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { threadsOf, turnLink } from "./threads.ts";

const MAX_SAVINGS = 5;

/** Even if some text did become markup, the browser would neither run it nor let it load anything. */
function contentPolicy(): string {
  const source = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `default-src 'none'; style-src ${source(STYLE)}; script-src ${source(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}

function tableOf([heading, ...rows]: string[][]): Markup | undefined {
  if (!heading) return undefined;
  return markup`<div class="wide"><table><thead><tr>${heading.map((cell) => markup`<th scope="col">${cell}`)}<tbody>
${rows.map(([name, ...cells]) => markup`<tr><th scope="row">${name}${cells.map((cell) => markup`<td>${cell}`)}`)}</table></div>`;
}

/** A link to each turn that has a loss. */
function lossesOf({ prefixBreaks, cacheFalls }: Report): Markup {
  const item = (loss: LossReport, what: string): Markup =>
    markup`<li>${turnLink(loss.turn)}: ${what}${lossPhrase(loss)}`;
  const fold = (title: string, items: Markup[]): Markup | false =>
    items.length > 0 && markup`<details><summary>${plural(items.length, title)}</summary><ul>${items}</ul></details>`;
  return markup`${fold(
    "prefix break",
    prefixBreaks.map((found) => item(found, label(found.path, 100))),
  )}
${fold(
  "other cache loss",
  cacheFalls.map((fall) => item(fall, causePhrase(fall.cause))),
)}`;
}

function overviewOf(report: Report): Markup {
  const savings = report.savings
    .slice(0, MAX_SAVINGS)
    .map(
      (saving) =>
        markup`<li><b>${savingAmount(saving)}</b> in ${turnLink(saving.turns[0]!, turnsLabel(saving.turns))}. ${saving.change}`,
    );
  const calls = report.calls.map((call) => markup`<li>${callPhrase(call)}`);
  return markup`<h1>${costSentence(report)}</h1>
<p>${[extentSentence(report), ...spendingSentences(report)].join(" ")}</p>
${caveatsOf(report, Infinity).map((caveat) => markup`<p>${caveat}</p>`)}
${savings.length > 0 && markup`<h2>What would save most</h2><ol>${savings}</ol>`}
${report.turns > 0 && markup`<h2>Input tokens of each turn</h2>${chartOf(report)}`}
${lossesOf(report)}
<h2>Totals</h2>${tableOf(modelRows(report, Infinity))}${tableOf(fileRows(report))}
${calls.length > 0 && markup`<h2>${callsHeading(report)}</h2><ul>${calls}</ul>`}`;
}

/** One HTML page that needs no other file, in pieces. */
export function* pageOf(report: Report, exchanges: readonly Exchange[]): Generator<string, void> {
  const names = report.files.map(({ file }) => file).join(", ");
  yield markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${contentPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${names && `${label(names, 80)} · `}Reprise report</title>
<style>${trusted(STYLE)}</style>
<main>${overviewOf(report)}`.text;
  if (report.turns === 0) return;
  yield "<h2>Threads</h2>";
  for (const { text } of threadsOf(report, exchanges)) yield text;
  yield `</main><script type="module">${SCRIPT}</script>\n`;
}
