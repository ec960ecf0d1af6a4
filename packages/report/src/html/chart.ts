import { count } from "../format.ts";
import type { Report, TurnReport } from "../report.ts";
import { type Markup, markup } from "./markup.ts";

const [WIDTH, HEIGHT] = [960, 250];
const PLOT = { left: 48, top: 22, width: 892, height: 190 };
const BOTTOM = PLOT.top + PLOT.height;
/** So that a few turns do not make a few huge bars. */
const MAX_SLOT = 56;

/** The round step that cuts a range into about `parts`. */
function stepFor(range: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, range / parts)));
  return power * [1, 2, 5, 10].find((factor) => power * factor * parts >= range)!;
}

function multiplesOf(step: number, upTo: number): number[] {
  return Array.from({ length: Math.floor(upTo / step) }, (_, at) => step * (at + 1));
}

function short(tokens: number): string {
  return tokens >= 1e6 ? `${tokens / 1e6}M` : tokens >= 1e3 ? `${tokens / 1e3}K` : `${tokens}`;
}

function round(coordinate: number): number {
  return Math.round(coordinate * 100) / 100;
}

/** How high the read, the written and all of a turn's tokens reach when they are stacked in that order. */
function levelsOf({ usage }: TurnReport): number[] {
  const { inputTokens = 0, cachedInputTokens = 0, cacheWriteTokens = 0 } = usage ?? {};
  return [0, cachedInputTokens, cachedInputTokens + cacheWriteTokens, inputTokens].map((level) =>
    Math.min(level, inputTokens),
  );
}

/** Each turn's input as a bar. One path draws all bars of a colour, so the page stays light with many turns. */
export function chartOf({ timeline, threads, prefixBreaks, cacheFalls }: Report): Markup {
  const most = timeline.reduce((max, { usage }) => Math.max(max, usage?.inputTokens ?? 0), 1);
  const step = stepFor(most, 4);
  const top = Math.ceil(most / step) * step;
  const slot = Math.min(MAX_SLOT, PLOT.width / timeline.length);
  const gap = slot >= 4 ? slot / 10 : 0;
  const y = (tokens: number): number => round(BOTTOM - (PLOT.height * tokens) / top);
  const x = (turn: number): number => round(PLOT.left + slot * (turn - 0.5));
  const bar = (turn: number, from: number, to: number): string => {
    const [left, right] = [PLOT.left + slot * (turn - 1) + gap, PLOT.left + slot * turn - gap].map(round);
    return from === to ? "" : `M${left} ${from}V${to}H${right}V${from}z`;
  };

  const levels = timeline.map(levelsOf);
  const bars = ["read", "written", "uncached"].map(
    (name, at) =>
      markup`<path class="${name}" d="${levels.map((level, i) => bar(i + 1, y(level[at]!), y(level[at + 1]!)))}"/>`,
  );
  const aside = threads.filter(({ startedBy }) => startedBy).flatMap(({ turns }) => turns);
  const above = (turn: number): string => `M${x(turn)} ${y(levels[turn - 1]![3]!) - 4}`;
  const legend: [name: string, text: string, isShown: boolean][] = [
    ["read", "read from the cache", true],
    ["written", "written to it", true],
    ["uncached", "uncached", true],
    ["break", "prefix break", prefixBreaks.length > 0],
    ["fall", "other loss", cacheFalls.length > 0],
    ["aside", "sub-agent", aside.length > 0],
  ];

  return markup`<ul class="legend">${legend.map(([name, text, isShown]) => isShown && markup`<li><i class="${name}"></i>${text}`)}</ul>
<svg id="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" tabindex="0" role="slider" aria-label="Input tokens of each turn" aria-describedby="readout"
 aria-valuemin="1" aria-valuemax="${timeline.length}" aria-valuenow="1" data-left="${PLOT.left}" data-slot="${slot}">
${[0, ...multiplesOf(step, top)].map((tokens) => markup`<path class="grid" d="M${PLOT.left} ${y(tokens)}h${PLOT.width}"/><text x="${PLOT.left - 8}" y="${y(tokens) + 4}" text-anchor="end">${short(tokens)}</text>`)}
${multiplesOf(stepFor(timeline.length, 12), timeline.length).map((turn) => markup`<text x="${x(turn)}" y="${HEIGHT - 8}" text-anchor="middle">${count(turn)}</text>`)}
${bars}
<path class="aside" d="${aside.map((turn) => bar(turn, BOTTOM + 5, BOTTOM + 10))}"/>
<path class="fall" data-turns="${cacheFalls.map(({ turn }) => turn).join()}" d="${cacheFalls.map(({ turn }) => `${above(turn)}l-5 -5 5 -5 5 5z`)}"/>
<path class="break" data-turns="${prefixBreaks.map(({ turn }) => turn).join()}" d="${prefixBreaks.map(({ turn }) => `${above(turn)}l-6 -10h12z`)}"/>
<rect id="cursor" y="${PLOT.top}" width="${slot}" height="${PLOT.height}" visibility="hidden"/>
</svg>
<p id="readout">Point at a turn, or pick one with the arrow keys. A click or Enter opens it.</p>`;
}
