import { expose } from "comlink";
import { bishopCounts } from "../../../solve/bishops.ts";

/** Tells of progress only when there is a hundredth more to tell. */
function count(n: number, onProgress: (percent: number) => void): bigint[] {
  let told = 0;
  const tell = (share: number) => {
    if (share * 100 < told + 1) return;
    told = Math.floor(share * 100);
    onProgress(told);
  };
  return bishopCounts(n, { onProgress: tell });
}

export type Count = typeof count;

expose(count);
