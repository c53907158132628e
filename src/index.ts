export * from "./lesson/api.ts";
export type { Limits } from "./record/limits.ts";
export { type RecordedRun, type RecordRequest, record } from "./run/record.ts";
export type { RunReport, StepReport } from "./run/report.ts";
export { bishopCounts, bishopPlacements, type CountOptions, randomBishops } from "./solve/bishops.ts";
export { trominoTile, trominoTiling } from "./solve/tromino.ts";
