import { type Check, fail, sum, upTo } from "gaam";
import { answerOf, type Input, placed } from "./trials.ts";

export const lowFails: Check<Input> = (now) => {
  const low = now.variable("low");
  return !(low.number < answerOf(now)) && fail("lowFits", { low: low.text, truth: answerOf(now) }, low);
};

export const highFits: Check<Input> = (now) => {
  const high = now.variable("high");
  return (
    !(high.number >= answerOf(now)) && fail("highFails", { high: high.text, truth: answerOf(now) }, high)
  );
};

export const halves: Check<Input> = (now) => {
  const { low, high, middle } = now.variables("low", "high", "middle");
  const then = now.asOf(middle.writtenAt ?? now.step);
  const [before, after] = [then.number("high") - then.number("low"), high.number - low.number];
  const isHalved = after < before && after <= Math.ceil(before / 2);
  return !isHalved && fail("notHalved", { before, after }, middle);
};

/** Of all the ways to cut some items within a limit: the fewest parts, and then the lightest last part. */
function bestCutting(items: readonly number[], limit: number) {
  const known = [{ parts: 0, load: 0 }];
  for (const end of upTo(items.length + 1, 1)) {
    const ways = known.map(({ parts }, cut) => ({ parts: parts + 1, load: sum(items.slice(cut, end)) }));
    const [best] = ways
      .filter(({ load }) => load <= limit)
      .sort((a, b) => a.parts - b.parts || a.load - b.load);
    if (!best) return undefined;
    known.push(best);
  }
  return known.at(-1);
}

export const staysAhead: Check<Input> = (now, spend) => {
  const [call, { parts, load }] = [now.running("fits"), now.variables("parts", "load")];
  const count = now.stepsSoFar(placed, call.calledAt).length;
  spend(count ** 2);
  const { limit } = call.values("limit");
  const best = bestCutting(now.input.values.slice(0, count), limit);
  if (!best) return fail("overloaded", { limit }, [load, now.variable("values").at(count - 1)]);
  const values = { ...best, count, hasParts: parts.text, hasLoad: load.text };
  return (parts.number !== best.parts || load.number !== best.load) && fail("behind", values, [parts, load]);
};

export const truthful: Check<Input> = (now) => {
  const call = now.running("fits");
  const [{ limit }, truth] = [call.values("limit"), answerOf(now)];
  return call.result.boolean !== limit >= truth && fail("misjudged", { limit, truth });
};
