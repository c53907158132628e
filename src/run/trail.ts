// From a token of the output back to the value that made it.
import { Effects, type Named, type ValueSource } from "../trace/effects.ts";
import { textOf } from "../trace/repr.ts";
import { TraceSlot } from "../trace/slot.ts";
import type { Trace } from "../trace/trace.ts";

export const MOST_SOURCES = 12;
/** A table may have millions of cells, and a list may hold itself. */
const MOST_ITEMS = { each: 200_000, all: 600_000 };
const DEEPEST = 16;
/** How many variables a text may pass through between the list that was joined and the print. */
const MOST_HOPS = 3;

const tokensOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const printedAs = (slot: TraceSlot) => (slot.kind === "text" ? textOf(slot) : slot.text);
const slotOf = (source: ValueSource) => ("call" in source ? source.call.result : source.slot);

/** The simple values in a container, in order. */
function leavesOf(list: Named): Named[] {
  const leaves: Named[] = [];
  let left = MOST_ITEMS.all;
  const visit = ({ name, slot }: Named, depth: number): void => {
    if (!/^(sequence|set)$/.test(slot.kind)) leaves.push({ name, slot });
    else if (depth < DEEPEST && left > 0) {
      const entries = slot.entries(Math.min(MOST_ITEMS.each, left));
      left -= entries.length;
      for (const { key, slot: item } of entries) visit({ name: `${name}[${key}]`, slot: item }, depth + 1);
    }
  };
  visit(list, 0);
  return leaves;
}

/** The item of a list that became token `index` of `tokens`, if a stretch of its items, in order, gave them all. */
function itemBehind(list: Named, tokens: readonly string[], index: number): Named | undefined {
  const pieces = leavesOf(list).flatMap((leaf) =>
    tokensOf(printedAs(leaf.slot)).map((token) => ({ token, leaf })),
  );
  const bare = tokens.map((token) => token.replace(/^[[(']+|[\])',]+$/g, ""));
  // A count may be printed first, and `a[1:]` leaves the first item out.
  for (const ordered of [pieces, pieces.toReversed()])
    for (const shift of [0, 1, -1, -2]) {
      const isAligned = (token: string, at: number) => at + shift < 0 || ordered[at + shift]?.token === token;
      if (index + shift >= 0 && bare.every(isAligned)) return ordered[index + shift]?.leaf;
    }
  return undefined;
}

/** A text that grew bit by bit, as it was just after it got the token. */
function partBehind({ name, slot }: Named, index: number): Named {
  const { trace, owner, key } = slot;
  const text = textOf(slot);
  const { 0: token = "", index: start = 0 } = [...text.matchAll(/\S+/g)][index] ?? {};
  const ends = (step: number) => {
    const earlier = new TraceSlot(trace, step, owner, key);
    return earlier.kind === "text" && textOf(earlier).startsWith(text.slice(0, start + token.length));
  };
  let [low, high] = [0, slot.step];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (ends(middle)) high = middle;
    else low = middle;
  }
  return {
    name,
    slot: slot.object < 0 ? slot.asOf(high) : slot.at(new TextEncoder().encode(text.slice(0, start)).length),
  };
}

function behind(
  trace: Trace,
  step: number,
  tokens: readonly string[],
  index: number,
  hops: number,
): ValueSource | undefined {
  const sources = new Effects(trace, step).sources(MOST_SOURCES);
  const lists = sources.filter((source) => slotOf(source).kind === "sequence");
  for (const list of lists) {
    const item = itemBehind(
      { name: "call" in list ? `${list.call.name}(…)` : list.name, slot: slotOf(list) },
      tokens,
      index,
    );
    if (item) return item;
  }
  const same = sources.filter(
    (source) => slotOf(source).object < 0 && printedAs(slotOf(source)) === tokens[index],
  );
  // Of two that are equal, the first made the earlier token.
  const earlier = tokens.slice(0, index).filter((token) => token === tokens[index]).length;
  if (same.length > 0) return same[Math.min(earlier, same.length - 1)];
  const whole = sources.find(
    (source) => slotOf(source).kind === "text" && `${tokensOf(textOf(slotOf(source)))}` === `${tokens}`,
  );
  if (!whole || hops === 0) return whole;
  const madeAt = "call" in whole ? trace.lastStepOf(whole.call.call) : whole.slot.writtenAt;
  const joined = madeAt === undefined ? undefined : behind(trace, madeAt, tokens, index, hops - 1);
  return joined ?? ("call" in whole ? whole : partBehind(whole, index));
}

export interface Trail {
  readonly token: string;
  /** The value that became it, if one did. Otherwise, all that its line read. */
  readonly sources: readonly ValueSource[];
}

/** `offset` is into what the step printed. Nothing if that has no token. */
export function trailOf(trace: Trace, step: number, offset: number): Trail | undefined {
  const found = [...trace.printed(step, step).matchAll(/\S+/g)];
  const index = Math.max(
    0,
    found.findLastIndex((token) => token.index <= offset),
  );
  const tokens = found.map(([token]) => token);
  const token = tokens[index];
  if (token === undefined) return undefined;
  const source = behind(trace, step, tokens, index, MOST_HOPS);
  return { token, sources: source ? [source] : new Effects(trace, step).sources(MOST_SOURCES) };
}
