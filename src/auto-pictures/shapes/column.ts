// A column is a number for each index: an array of numbers, or one field of an array of records.
import type { TraceSlot } from "../../trace/slot.ts";
import type { Profile } from "../profile.ts";
import { itemsOf, type Scope } from "../scope.ts";

const MOST_FIELDS = 4;

export interface Column {
  readonly profile: Profile;
  /** As in `to`, or `edges.v`. */
  readonly name: string;
  /** Gives its item at each index, at one step. */
  in(scope: Scope): (index: number) => TraceSlot | undefined;
}

/** `{w, {u, v}}` has three. */
export const partsOf = (item: TraceSlot): TraceSlot[] =>
  itemsOf(item, MOST_FIELDS + 1).flatMap((part) =>
    part.kind === "sequence" ? itemsOf(part, MOST_FIELDS) : [part],
  );

export const itemAt = (slot: TraceSlot | undefined, index: number): TraceSlot | undefined =>
  Number.isInteger(index) && index >= 0 ? slot?.entries(1, index)[0]?.slot : undefined;

export function columnsOf(profile: Profile): Column[] {
  const last = profile.fullest.kind === "sequence" ? itemAt(profile.fullest, profile.length - 1) : undefined;
  if (!last) return [];
  const column = (name: string, pick: (item: TraceSlot) => TraceSlot | undefined): Column => ({
    profile,
    name,
    in(scope) {
      const slot = scope.find(profile.name);
      return (index) => {
        const item = itemAt(slot, index);
        return item && pick(item);
      };
    },
  });
  if (last.object < 0)
    return profile.items().some(({ kind }) => kind === "integer")
      ? [column(profile.name, (item) => item)]
      : [];
  const [parts, fields] = [partsOf(last), last.entries(MOST_FIELDS)];
  if (
    parts.length > MOST_FIELDS ||
    (last.kind === "sequence" &&
      profile.items().some((item) => item.length !== last.length && item.object >= 0))
  )
    return [];
  return parts.map((_, at) =>
    column(`${profile.name}.${fields[at]?.key ?? at}`, (item) => partsOf(item)[at]),
  );
}
