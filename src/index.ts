export type { Limits } from "./engine/limits.ts";
export {
  type ProblemRequest,
  problem,
  type StressRequest,
  stress,
  type TestRequest,
  test,
} from "./judging.ts";
export * from "./lesson/api.ts";
export { type ExecRequest, exec, type RecordedRun, type RecordRequest, record } from "./record.ts";
export type { StressReport, TestReport } from "./run/judged.ts";
export type { ExecReport, RunReport, StepReport } from "./run/report.ts";
export { bishopCounts, bishopPlacements, type CountOptions, randomBishops } from "./solve/bishops.ts";
export { trominoTile, trominoTiling } from "./solve/tromino.ts";
