import { type Failure, type Lesson, type Now, onLastStep, onWrite, say } from "gaam";
import { type Input, moverOf, parentOf, sorted } from "./state.ts";

/** Compares every item with all of its ancestors: the parents alone would not carry the proof. */
function disorder(
  now: Now<Input>,
  isExcused = (_upper: number, _lower: number) => false,
): Failure | undefined {
  const cells = now.variable("heap").items();
  for (const [lower, below] of cells.entries()) {
    for (let upper = parentOf(lower); upper >= 0; upper = parentOf(upper)) {
      const above = cells[upper];
      if (!above || above.number <= below.number || isExcused(upper, lower)) continue;
      const values = { upper, lower, above: above.text, below: below.text };
      return { say: say("disorder", values), culprits: [above, below] };
    }
  }
  return undefined;
}

function miscount(now: Now<Input>, expected: readonly number[]): Failure | undefined {
  const extra = now.variable("heap").items();
  for (const value of expected) {
    const place = extra.findIndex((cell) => cell.number === value);
    if (place < 0) return { say: say("lost", { value }) };
    extra.splice(place, 1);
  }
  return extra[0] && { say: say("extra", { value: extra[0].text }), culprits: [extra[0]] };
}

export const invariants: Lesson<Input>["invariants"] = {
  almostOrdered: {
    at: onWrite("i"),
    check(now) {
      const mover = moverOf(now);
      return mover && disorder(now, (upper, lower) => (mover.isRising ? lower : upper) === mover.cell);
    },
  },
  afterPush: {
    at: onLastStep("push"),
    check: (now) => miscount(now, now.input.values.slice(0, now.calls("push").length)) ?? disorder(now),
  },
  afterPop: {
    at: onLastStep("pop"),
    check(now) {
      const { values, count } = now.input;
      const pops = now.calls("pop");
      if (pops.length > count) return { say: say("tooMany", { count }) };
      const [least = 0, ...rest] = sorted(values).slice(pops.length - 1);
      const top = pops.at(-1)?.result;
      if (top?.number !== least) return { say: say("notLeast", { top: top?.text ?? "", least }) };
      return miscount(now, rest) ?? disorder(now);
    },
  },
};

export function accepts({ input, result }: Now<Input>): boolean {
  return (
    result.kind === "sequence" && `${result.numbers()}` === `${sorted(input.values).slice(0, input.count)}`
  );
}
