import { bracketed, type Check, fail, type Slot, same, upTo } from "gaam";
import { begunBy, EMPTY, type Input, keysIn, repeatsIn } from "./state.ts";

/** All the slots, going round from a key's home. */
const roundFrom = (key: number, size: number) => upTo(size).map((offset) => (key + offset) % size);

function stranded(table: Slot) {
  const held = table.numbers();
  for (const [slot, key] of held.entries()) {
    if (key === EMPTY) continue;
    const round = roundFrom(key, held.length);
    const gap = round.slice(0, round.indexOf(slot)).find((other) => held[other] === EMPTY);
    if (gap !== undefined) return fail("stranded", { key, slot, gap }, [table.at(slot), table.at(gap)]);
  }
}

export const unbroken: Check<Input> = (now, spend) => {
  const table = now.frame("grow")?.variable("bigger") ?? now.variable("table");
  spend(table.length ** 2);
  return stranded(table);
};

export const contents: Check<Input> = (now) => {
  const [table, repeats] = [now.variable("table"), now.variable("repeats")];
  const given = now.input.keys.slice(0, begunBy(now));
  const waiting = new Set(given);
  const extra = table.items().find(({ number }) => number !== EMPTY && !waiting.delete(number));
  if (extra) return fail("extra", { key: extra.text }, extra);
  const [lost] = waiting;
  if (lost !== undefined) return fail("lost", { key: lost });
  const wanted = repeatsIn(given);
  return !same(repeats.numbers(), wanted) && fail("misreported", { wanted: bracketed(wanted) });
};

export const roomy: Check<Input> = (now) => {
  const table = now.variable("table");
  const [count, size] = [keysIn(table).length, table.length];
  return 2 * count > size && fail("crowded", { count, size });
};

export const located: Check<Input> = (now) => {
  const call = now.running("locate");
  const [table, key] = [call.argument("table"), call.argument("key").number];
  const held = table.numbers();
  const free = roundFrom(key, held.length).find((slot) => held[slot] === EMPTY);
  const slot = held.includes(key) ? held.indexOf(key) : free;
  return slot !== undefined && call.result.number !== slot && fail("misled", { key, slot }, table.at(slot));
};
