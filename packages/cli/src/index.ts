export { main } from "./main.ts";
export type { BreakReport, FallReport, ModelReport, Report, TurnReport } from "./report/report.ts";
