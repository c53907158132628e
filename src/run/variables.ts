import type { Effects } from "../trace/effects.ts";
import type { Variable } from "../trace/frame.ts";
import { accessor } from "../trace/naming.ts";
import type { TraceSlot } from "../trace/slot.ts";
import { brief } from "./brief.ts";

/** A slot, in a form that can be sent to the page and back. */
export interface NamedSlot {
  readonly owner: number;
  readonly key: number;
  readonly name: string;
}

export interface VariableRow {
  /** Its `name` is the whole way to it, such as `D[7][2]`. */
  readonly place: NamedSlot;
  readonly label: string;
  readonly depth: number;
  readonly value: string;
  readonly changed: boolean;
  readonly oldValue?: string;
  /** Undefined if it has no items to show. */
  readonly expanded?: boolean;
  /** An earlier row that holds the very same container. */
  readonly sameAs?: string;
}

/** Stands for the items of an expanded container that are not listed. */
export interface MoreRow {
  readonly of: string;
  readonly depth: number;
  readonly remaining: number;
}

export type Row = VariableRow | MoreRow;

/** How many items to list of each expanded container, by its name. */
export type Expansion = Readonly<Record<string, number>>;

const CONTAINER_WIDTH = 40;
const VALUE_WIDTH = 120;
const NAMED_CONTAINERS = 50;

export function variableRows(variables: readonly Variable[], effects: Effects, expansion: Expansion): Row[] {
  const rows: Row[] = [];
  const changedContainers = effects.changedContainers(NAMED_CONTAINERS);
  const firstHolders = new Map<number, string>();
  const show = (slot: TraceSlot) => brief(slot, slot.object < 0 ? VALUE_WIDTH : CONTAINER_WIDTH);

  function add(name: string, label: string, slot: TraceSlot, depth: number): void {
    const { owner, key, object, justWritten, length, before } = slot;
    const isDifferent =
      justWritten && (!before.equals(slot) || show(before) !== show(slot) || before.length !== length);
    const listed = Object.hasOwn(expansion, name) ? (expansion[name] ?? 0) : 0;
    const sameAs = slot.isShareable ? firstHolders.get(object) : undefined;
    if (slot.isShareable && !sameAs) firstHolders.set(object, name);
    rows.push({
      place: { owner, key, name },
      label,
      depth,
      value: show(slot),
      changed: isDifferent || changedContainers.has(object),
      ...(isDifferent && before.kind !== "unset" && { oldValue: show(before) }),
      ...(length > 0 && { expanded: listed > 0 }),
      ...(sameAs && { sameAs }),
    });
    if (listed === 0) return;
    for (const entry of slot.entries(listed))
      add(name + accessor(entry.key), accessor(entry.key), entry.slot, depth + 1);
    if (length > listed) rows.push({ of: name, depth: depth + 1, remaining: length - listed });
  }

  for (const { name, slot } of variables) add(name, name, slot, 0);
  return rows;
}
