import { type Moment, type Now, onWrite, type Slot } from "gaam";

export type Input = { readonly keys: readonly number[]; readonly size: number };

export const EMPTY = -1;

export const repeatsIn = (keys: readonly number[]): number[] =>
  keys.filter((key, at) => keys.indexOf(key) < at);

export const keysIn = (table: Slot): number[] => table.numbers().filter((key) => key !== EMPTY);

/** How many keys of the input have been looked for. */
export const begunBy = (now: Moment): number =>
  now.calls("locate").filter(({ caller }) => caller?.name !== "grow").length;

/** Every table so far, oldest first. One that has been given up is as it was then. */
export function tablesOf(now: Moment): Slot[] {
  const outgrown = now.calls("grow").filter(({ returnedAt = now.step }) => returnedAt < now.step);
  const live = [now.frame("find_repeats")?.variable("table"), now.frame("grow")?.variable("bigger")];
  const tables = [...outgrown.map((call) => call.argument("table")), ...live];
  return tables.filter((table): table is Slot => !!table?.length);
}

/** The latest search: its key, and the slots that it has come to so far. */
export function searchOf(now: Now<Input>) {
  const call = now.calls("locate").at(-1);
  const steps = now.stepsOf(onWrite("i")).filter((step) => call && step > call.calledAt && step <= now.step);
  const path = steps.map((step) => now.asOf(step).number("i"));
  const [key = 0, held = []] = [call?.argument("key").number, call?.argument("table").numbers()];
  const [home, slot = 0] = [key % (held.length || 1), path.at(-1)];
  return { call, path, held, facts: { key, size: held.length, home, slot, looks: path.length } };
}
