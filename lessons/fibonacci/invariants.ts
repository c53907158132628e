import { type Lesson, onComputed, onWrite, say } from "gaam";
import { indexNow, isInMethod, timesAdded } from "./calls.ts";
import { F, type Input } from "./numbers.ts";

export const invariants: Lesson<Input>["invariants"] = {
  rightValue: {
    at: onComputed("value"),
    check(now) {
      const [k, value] = [indexNow(now), now.variable("value")];
      if (!(Number.isInteger(k) && k >= 0 && k <= now.input.n)) return { say: say("outside", { k: `${k}` }) };
      if (value.integer === F(k)) return undefined;
      return { say: say("wrongValue", { k, value: value.text, truth: F(k) }), culprits: [value] };
    },
  },
  rightTable: {
    at: onWrite("table"),
    // C++ makes the table in two statements, and Python in one.
    when: (now) => now.cell.length === 0 || isInMethod(now),
    check(now) {
      const cells = now
        .variable("table")
        .items()
        .slice(0, now.input.n + 2);
      const k = cells.findIndex(({ integer }, at) => integer !== -1n && integer !== F(at));
      const cell = cells[k];
      return cell && { say: say("wrongCell", { k, value: cell.text, truth: F(k) }), culprits: [cell] };
    },
  },
  once: {
    at: onComputed("value"),
    check(now) {
      if (!isInMethod(now)) return undefined;
      const [k, times] = [indexNow(now), timesAdded(now)];
      const most = now.frame("naive") && k >= 0 ? F(now.input.n - k + 1) : 1n;
      if (times <= most) return undefined;
      return { say: say("again", { k: `${k}`, times, most }), culprits: [now.variable("value")] };
    },
  },
};
