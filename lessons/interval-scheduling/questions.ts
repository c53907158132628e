import { type Ask, askSpot, say } from "gaam";
import type { Given, Input } from "./intervals.ts";
import { progressOf, ruledOut } from "./progress.ts";

/** Which of `among` ends first, of those that start at `from` or later. */
const earliest = (key: string, answer: Given, among: readonly Given[], from: number) =>
  askSpot({
    say: say(key),
    answer,
    among,
    name: ({ name }) => name,
    why({ name, start, end }) {
      const values = { name, start, end, from, answer: answer.name, best: answer.end };
      if (start < Math.max(from, answer.start)) return say(start < from ? "whyBusy" : "whyEarly", values);
      return say(end - start < answer.end - answer.start ? "whyShort" : "whyLate", values);
    },
    tie: ({ name, start, end }) =>
      start >= from && end === answer.end && say("tie", { name, end, answer: answer.name }),
  });

export const askFirst: Ask<Input> = (now) => {
  const { rows } = progressOf(now);
  return rows[0] && rows[1] && earliest("askFirst", rows[0], rows, Number.NEGATIVE_INFINITY);
};

export const askNext: Ask<Input> = (now) => {
  const { rows, chosen } = progressOf(now);
  const [previous, answer] = chosen.slice(-2);
  const among = previous ? rows.slice(rows.indexOf(previous) + 1) : [];
  return previous && answer && among.length > 1 && earliest("askNext", answer, among, previous.end);
};

export const askRuledOut: Ask<Input> = (now) => {
  const { rows, seen, chosen } = progressOf(now);
  const [latest, count, below] = [
    chosen.at(-1),
    ruledOut(now).length,
    rows.filter((row) => !seen.includes(row)),
  ];
  if (!latest || below.length < 2) return undefined;
  const touching = below.find(({ start }) => start === latest.end)?.name ?? "";
  const values = { count, end: latest.end, name: latest.name, touching };
  const why = (given: number) => say(touching && given > count ? "whyTouching" : "whyCount", values);
  return { kind: "number", say: say("askRuledOut", values), number: count, why };
};
