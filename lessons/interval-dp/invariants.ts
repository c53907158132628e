import { type Check, fail, type Now, type Spend, shown, upTo } from "gaam";
import { cheapest, countOf, type Input, nameOf } from "./bracketings.ts";
import { costAt, type Interval } from "./state.ts";

function checkCell(now: Now<Input>, { i, j }: Interval, spend: Spend) {
  spend(4 ** countOf(now.input));
  const [{ cost, cut }, best] = [now.variables("cost", "cut"), cheapest(now.input, i, j)];
  if (!best[0]) return fail("outside", { i, j });
  const [cell, values] = [cost.at(i, j), { i, j, name: nameOf(i, j) }];
  if (costAt(now, i, j) !== best[0].work)
    return fail("wrongCell", { ...values, cell: shown(costAt(now, i, j)), truth: best[0].work }, cell);
  const noted = cut.at(i, j);
  if (i === j || noted.number === best[0].cut) return undefined;
  const isTie = best.some((each) => each.cut === noted.number);
  return fail(isTie ? "wrongTie" : "wrongCut", { ...values, cell: noted.text, truth: best[0].cut }, cell);
}

export const partsReady: Check<Input> = (now) => {
  const [{ i, j, k }, cost] = [now.values("i", "j", "k"), now.variable("cost")];
  const name = nameOf(i, j);
  const unready = (i: number, j: number) =>
    i !== j && !cost.at(i, j).writtenAt && fail("tooEarly", { i, j, name }, cost.at(i, j));
  return unready(i, k) || unready(k + 1, j);
};

export const cheapestCell: Check<Input> = (now, spend) => checkCell(now, now.values("i", "j"), spend);

export const wholeTable: Check<Input> = (now, spend) =>
  upTo(countOf(now.input))
    .flatMap((j) => upTo(j + 1).map((i) => checkCell(now, { i, j }, spend)))
    .find(Boolean);

export const bestBrackets: Check<Input> = (now, spend) => {
  spend(4 ** countOf(now.input));
  const call = now.running("bracket");
  const isOutermost = now.frames("bracket").length === 1;
  const { i, j } = isOutermost ? { i: 0, j: countOf(now.input) - 1 } : call.values("i", "j");
  const [given, [best]] = [call.result.string, cheapest(now.input, i, j)];
  if (!best) return fail("outside", { i, j });
  return given !== best.text && fail("wrongBrackets", { given, name: nameOf(i, j), truth: best.text });
};
