import { type Now, type Question, say } from "gaam";
import type { Given, Input } from "./intervals.ts";
import { progressOf, ruledOut } from "./progress.ts";

/** Which of `among` ends first, of those that start at `from` or later. */
function earliest(key: string, answer: Given, among: readonly Given[], from: number): Question {
  const pick = ([name]: readonly string[]) => among.find((other) => other.name === name) ?? answer;
  return {
    kind: "spots",
    say: say(key),
    spots: [answer.name],
    among: among.map(({ name }) => name),
    why(names) {
      const { name, start, end } = pick(names);
      const values = { name, start, end, from, answer: answer.name, best: answer.end };
      if (start < from) return say("whyBusy", values);
      if (start < answer.start) return say("whyEarly", values);
      return say(end - start < answer.end - answer.start ? "whyShort" : "whyLate", values);
    },
    tie(names) {
      const { name, start, end } = pick(names);
      return start >= from && end === answer.end ? say("tie", { name, end, answer: answer.name }) : undefined;
    },
  };
}

export function askFirst(now: Now<Input>): Question | undefined {
  const { rows } = progressOf(now);
  return rows[0] && rows[1] && earliest("askFirst", rows[0], rows, Number.NEGATIVE_INFINITY);
}

export function askNext(now: Now<Input>): Question | undefined {
  const { rows, chosen } = progressOf(now);
  const [previous, answer] = [chosen.at(-2), chosen.at(-1)];
  if (!previous || !answer) return undefined;
  const among = rows.slice(rows.indexOf(previous) + 1);
  return among.length > 1 ? earliest("askNext", answer, among, previous.end) : undefined;
}

export function askRuledOut(now: Now<Input>): Question | undefined {
  const { rows, seen, chosen } = progressOf(now);
  const [latest, count] = [chosen.at(-1), ruledOut(now).length];
  const below = rows.filter((row) => !seen.includes(row));
  if (!latest || below.length < 2) return undefined;
  const touching = below.find(({ start }) => start === latest.end);
  const values = { count, end: latest.end, name: latest.name, touching: touching?.name ?? "" };
  return {
    kind: "number",
    say: say("askRuledOut", values),
    number: count,
    why: (given) => say(touching && given > count ? "whyTouching" : "whyCount", values),
  };
}
