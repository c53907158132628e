import { type Now, type PictureContext, Sheet, type TreeBranch, trees } from "gaam";
import { answersTo, type Input } from "./orders.ts";
import { roundsOf } from "./rounds.ts";

export const SIDE_TONES = { yes: "group0", no: "group3" } as const;

const [PITCH, LEVEL, NODE, ABOVE, FLOORS] = [46, 50, 26, 22, 60];

/** The path that the answers take through the sorter's decision tree, beside the least that each level can hold. */
export function pathTree(now: Now<Input>, { text, blames }: PictureContext, count: number): Sheet {
  const rounds = roundsOf(now);
  // A yes goes one column to the left, and a no one to the right.
  const columns = [0];
  for (const { isYes } of rounds) columns.push((columns.at(-1) ?? 0) + (isYes ? -1 : 1));
  const parents = columns.slice(0, Math.max(1, rounds.length));
  const [least, leaves] = [Math.min(...parents) - 1, Math.max(...parents) - Math.min(...parents) + 3];
  const depth = rounds.filter(({ steps }) => steps.answeredAt <= now.step).length;

  function childrenOf(at: number): TreeBranch[] {
    const round = rounds[at];
    if (!round) return [];
    const { facts, steps, isYes } = round;
    return (["yes", "no"] as const).map((side, which): TreeBranch => {
      const [isTaken, isAnswered] = [isYes === (side === "yes"), at < depth];
      const taken = at + 1 < depth ? "done" : blames("orders") ? "bad" : "now";
      const look = !isAnswered ? "plain" : isTaken ? taken : "blank";
      return {
        id: `${side}${at}`,
        text: `${facts[side]}`,
        look,
        fill: isAnswered ? undefined : SIDE_TONES[side],
        shows: now.step >= steps.splitAt ? "all" : "nothing",
        column: (columns[at] ?? 0) + 2 * which - 1 - least,
        edge: {
          look: look === "done" ? "plain" : look === "blank" ? "done" : look,
          dashed: look === "blank",
          text: answersTo(facts.x + facts.y)[which] ?? "",
        },
        children: isTaken ? childrenOf(at + 1) : [],
      };
    });
  }

  const root: TreeBranch = {
    id: "all",
    text: `${count}`,
    look: depth > 0 ? "done" : "now",
    column: -least,
    children: childrenOf(0),
  };
  const levels = columns.length;
  const tree = trees([root], { leaves, levels, pitch: PITCH, level: LEVEL, size: NODE, above: ABOVE });
  const sheet = new Sheet(tree.width + FLOORS).put(tree);
  const x = tree.width + FLOORS / 2;
  sheet.words(x, 9, text("atLeast"), "muted", { size: 14 });
  for (const level of columns.keys()) {
    const [y, bold] = [ABOVE + NODE / 2 + level * LEVEL, level === depth];
    sheet.text(x, y, Math.ceil(count / 2 ** level), bold ? "nowInk" : "muted", { bold });
  }
  return sheet;
}
