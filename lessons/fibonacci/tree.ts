import { type Cell, type Now, type PictureContext, type TreeBranch, trees } from "gaam";
import { type Call, callsOf, recursion, runningCall } from "./calls.ts";
import { F, type Input, LARGEST_ROOMY, leavesOf } from "./numbers.ts";

export const ROW = 38;
const [LEAF, NODE, CROWDED_WIDTH] = [30, 26, 420];

/** The whole naive tree, with the run's calls laid over it. A call stands in the row of its argument. */
export function callTree(now: Now<Input>, { blames }: PictureContext, cells: readonly Cell[]) {
  const [{ n, method }, running, value] = [now.input, runningCall(now), recursion(now)?.variable("value")];
  // For a large memo, only what it should call: a column of calls that work, and beside it those that look up.
  const isSpine = n > LARGEST_ROOMY && method === "memo";
  const leaves = isSpine ? 2 : Number(leavesOf(n));
  const pitch = isSpine ? `${F(n)}`.length * 9 + 48 : n > LARGEST_ROOMY ? CROWDED_WIDTH / leaves : LEAF;

  /** With the loop there are no calls: a cell answers the whole of its row. */
  function standing(
    k: number,
    call?: Call,
    caller?: Call,
  ): Pick<TreeBranch, "text" | "look" | "stroke" | "edge"> | undefined {
    const { text = "", look = "blank", slot } = cells[k] ?? {};
    if (method === "table" && Number(slot?.number) >= 0)
      return { text, look: look === "plain" ? "done" : look, stroke: "muted" };
    if (!call || call.frame.calledAt > now.step) return undefined;
    const result = (call.frame.returnedAt ?? Number.NaN) <= now.step ? call.frame.result.text : undefined;
    const open = { text: result ?? "?", stroke: "now", edge: { look: "now" } } as const;
    if (call === running)
      return {
        ...open,
        ...(value?.isSet && { text: value.text }),
        look: value && blames(value) ? "bad" : "now",
      };
    if (result === undefined) return { ...open, look: "plain" };
    return {
      text: result,
      look: caller === running && value?.justWritten ? "read" : "done",
      stroke: "muted",
      edge: { look: "done" },
    };
  }

  function branch(k: number, id: string, call?: Call, caller?: Call): TreeBranch {
    const [own, isLookUp] = [standing(k, call, caller), isSpine && id.endsWith("2")];
    const below = (back: number) =>
      branch(
        k - back,
        id + back,
        call?.children.find((child) => child.k === k - back),
        call,
      );
    const hasRoom = isSpine || Number(leavesOf(k)) * pitch >= LEAF || own?.stroke === "now";
    // Calls that are answered from the table are square like its cells.
    const radius = method !== "naive" && !call?.children.length ? 4 : NODE / 2;
    const place = { id, radius, row: Math.max(n, 1) - k, column: isSpine ? Number(isLookUp) : undefined };
    const [shows, children] = [
      !hasRoom ? "edge" : own ? "all" : "dot",
      k < 2 || isLookUp ? [] : [below(1), below(2)],
    ] as const;
    return { text: "", look: "blank", edge: { look: "blank" }, ...own, ...place, shows, children };
  }

  const [root] = callsOf(now).values();
  return trees([branch(n, "", root)], {
    leaves,
    levels: cells.length,
    pitch,
    level: ROW,
    size: NODE,
    above: 6,
  });
}
