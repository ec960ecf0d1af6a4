/** The page's script, which only moves the chart's cursor and unfolds turns. All content is there without it. */
export const SCRIPT = `
const [chart, cursor, readout] = ["chart", "cursor", "readout"].map((id) => document.getElementById(id));
const [left, slot, last] = [chart.dataset.left, chart.dataset.slot, chart.getAttribute("aria-valuemax")].map(Number);
let picked = 0;

function pick(turn) {
  picked = Math.min(Math.max(turn, 1), last);
  cursor.setAttribute("x", left + slot * (picked - 1));
  cursor.setAttribute("visibility", "visible");
  readout.textContent = document.querySelector("#turn-" + picked + " h4").textContent;
  chart.setAttribute("aria-valuenow", picked);
  chart.setAttribute("aria-valuetext", readout.textContent);
}

function pickAt({ clientX, clientY, target }) {
  const { x } = new DOMPoint(clientX, clientY).matrixTransform(chart.getScreenCTM().inverse());
  const turn = Math.ceil((x - left) / slot);
  // Among many turns, a mark is wider than its own bar.
  const marked = target.dataset.turns?.split(",").map(Number) ?? [turn];
  pick(marked.reduce((best, other) => (Math.abs(other - turn) < Math.abs(best - turn) ? other : best)));
}

function unfold(hash) {
  const turn = document.getElementById(hash.slice(1));
  for (let fold = turn?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  turn?.focus({ preventScroll: true });
  turn?.scrollIntoView();
}

function openPicked() {
  location.hash = "turn-" + (picked || 1);
  unfold(location.hash);
}

chart.addEventListener("pointermove", pickAt);
chart.addEventListener("click", (event) => (pickAt(event), openPicked()));
chart.addEventListener("keydown", (event) => {
  const page = Math.ceil(last / 20);
  const move = { ArrowLeft: -1, ArrowRight: 1, PageUp: -page, PageDown: page, Home: -last, End: last }[event.key];
  if (event.altKey || event.metaKey || !(move || event.key === "Enter")) return;
  event.preventDefault();
  if (move) pick(picked + move);
  else openPicked();
});
addEventListener("click", ({ target }) => target.hash && unfold(target.hash));
unfold(location.hash);
`;
