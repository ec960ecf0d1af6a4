/** One line of the chart: a value in ms for each size. */
export interface Series {
  label: string;
  colour: string;
  dashed?: boolean;
  values: readonly number[];
}

const WIDTH = 760;
const HEIGHT = 340;
const PLOT = { left: 64, right: 540, top: 48, bottom: 290 };

/** An SVG of CPU time against size in MB, on linear axes. It brings its own background, so it reads on a dark page. */
export function drawChart(title: string, megabytes: readonly number[], series: readonly Series[]): string {
  const xTicks = ticksUpTo(Math.max(...megabytes));
  const yTicks = ticksUpTo(Math.max(...series.flatMap(({ values }) => values)));
  const x = (value: number): number => Math.round(PLOT.left + ((PLOT.right - PLOT.left) * value) / xTicks.at(-1)!);
  const y = (value: number): number => Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / yTicks.at(-1)!);

  const shapes = [
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="6" fill="#fff"/>`,
    `<text x="${PLOT.left}" y="26" font-size="15" font-weight="600" fill="#111">${title}</text>`,
    `<text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 10}" text-anchor="middle">conversation size</text>`,
    ...xTicks.map((tick) => `<text x="${x(tick)}" y="${PLOT.bottom + 20}" text-anchor="middle">${tick} MB</text>`),
    ...yTicks.flatMap((tick) => [
      `<path d="M${PLOT.left} ${y(tick)}H${PLOT.right}" stroke="#e3e3e3"/>`,
      `<text x="${PLOT.left - 8}" y="${y(tick) + 4}" text-anchor="end">${tick} ms</text>`,
    ]),
  ];
  // From the lowest line up, so that each label can make way for the one below it.
  let labelY = Infinity;
  for (const { label, colour, dashed, values } of series.toSorted((a, b) => a.values.at(-1)! - b.values.at(-1)!)) {
    const points = values.map((value, at) => `${x(megabytes[at]!)},${y(value)}`).join(" ");
    const dashes = dashed ? ' stroke-dasharray="4 4"' : "";
    labelY = Math.min(y(values.at(-1)!) + 10, labelY - 17);
    shapes.push(
      `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="2.5"${dashes}/>`,
      `<text x="${PLOT.right + 10}" y="${labelY}" fill="${colour}" font-weight="600">${label}, ${values.at(-1)!.toFixed(1)} ms</text>`,
    );
  }
  const style = 'font-family="system-ui, sans-serif" font-size="13" fill="#555"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" ${style}>\n${shapes.join("\n")}\n</svg>\n`;
}

/** Round values from 0 to at least `most`. */
function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 6));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((candidate) => most / candidate <= 6)!;
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => Number((at * step).toPrecision(3)));
}
