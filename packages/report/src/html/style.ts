/** The page's style. The chart's colours differ in lightness too, for readers who cannot tell their hues apart. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f4f5f7; --line: #d9dce1; --text: #1b1f24; --faint: #59616b; --link: #0a58b8;
  --read: #8fbce6; --written: #1f5fa8; --uncached: #e69a2e; --loss: #c22a2a; --aside: #8250df;
  --removed: #fde7e7; --added: #e2f5e6;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171b; --panel: #1e232a; --line: #363d47; --text: #e6e9ed; --faint: #a0a9b4; --link: #7db7ff;
    --read: #35608c; --written: #7db7ff; --uncached: #e6a23c; --loss: #ff8078; --aside: #b78cff;
    --removed: #44232a; --added: #1c3a28;
  }
}
* { box-sizing: border-box; }
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, Inter, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; }
h2 { margin: 1.75rem 0 .5rem; font-size: 1.15rem; }
h3, h4 { margin: 0 0 .4rem; font-size: 1em; }
h3 span, h4 span, summary span, caption, thead, .remark, .legend, #readout, .piece > b, .piece > summary { color: var(--faint); font-weight: 400; }
p, ol, ul { margin: .35rem 0; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, del, ins, .code .text { font: 13px/1.45 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
summary { padding: .2rem 0; cursor: pointer; }
em { color: var(--loss); font-style: normal; }

.wide { overflow-x: auto; }
table { border-collapse: collapse; }
caption { text-align: left; }
th, td { padding: .1rem 1.25rem .1rem 0; font-weight: 400; text-align: right; white-space: nowrap; }
th:first-child, .remark { text-align: left; }
.context { width: 100%; margin-bottom: .3rem; }
.context th { width: 22%; min-width: 7rem; white-space: normal; }
.context td { width: 4.5rem; }
.context .bar { width: 32%; }
.context .remark { width: auto; padding: 0; white-space: normal; }
.bar svg { display: block; width: 100%; height: .7rem; fill: var(--written); }

.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0; list-style: none; }
.legend i { display: inline-block; width: .75em; height: .75em; margin-right: .4em; background: currentColor; }
.legend .break { clip-path: polygon(0 0, 100% 0, 50% 100%); }
.legend .fall { clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); }
.read { color: var(--read); } .written { color: var(--written); } .uncached { color: var(--uncached); }
.break, .fall { color: var(--loss); } .aside { color: var(--aside); }
#chart { display: block; width: 100%; cursor: pointer; }
#chart path { fill: currentColor; }
#chart .grid { stroke: var(--line); }
#chart text { fill: var(--faint); font-size: 12px; }
#cursor { pointer-events: none; fill: var(--text); fill-opacity: .1; stroke: var(--text); stroke-opacity: .5; }

.thread { margin: .75rem 0; padding: .75rem 1rem; border: 1px solid var(--line); border-radius: 8px; }
.range { margin-left: 1rem; }
article { margin-top: .6rem; padding-top: .6rem; border-top: 1px solid var(--line); scroll-margin-top: 1rem; }
.piece, .loss { margin: .35rem 0; padding: .3rem .7rem; border-left: 3px solid var(--line); background: var(--panel); }
.piece > b, .piece > summary { font-size: 13px; }
.piece b { font-weight: 600; }
.said { border-color: var(--written); }
.text { white-space: pre-wrap; unicode-bidi: plaintext; overflow: clip; }
.loss { border-color: var(--loss); }
.loss b { color: var(--loss); }
del, ins { display: block; margin: .2rem 0; padding: .1rem .4rem; text-decoration: none; white-space: pre-wrap; }
del { background: var(--removed); } del::before { content: "- "; }
ins { background: var(--added); } ins::before { content: "+ "; }
`;
