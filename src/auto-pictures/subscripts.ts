import type { Mentions } from "../languages/mentions.ts";
import { isStructural } from "../trace/format.ts";
import { TraceFrame } from "../trace/frame.ts";
import type { Trace } from "../trace/trace.ts";
import type { Pointer } from "../views/grid.ts";
import type { Scope } from "./scope.ts";
import type { Usage } from "./usage.ts";

const MOST_POINTERS = 4;

/** A variable that indexes a container, in the function where it does. */
interface Index {
  readonly name: string;
  readonly within: string;
}

/** Which variables index which containers. The source suggests them, and the trace's reads and writes confirm them. */
export class Subscripts {
  private readonly found = new Map<string, Index[]>();

  constructor(
    private readonly trace: Trace,
    private readonly usage: Usage,
    private readonly mentions: Mentions,
  ) {
    for (const [line, steps] of usage.samples) {
      for (const { container, dimension, name } of mentions.subscriptsOn(line, trace.endOfStatement(line))) {
        const indexes = this.found.get(`${container} ${dimension}`) ?? [];
        const within = this.frameAt(steps[0] as number).name;
        if (
          !indexes.some((index) => index.name === name && index.within === within) &&
          this.confirms(name, steps)
        )
          this.found.set(`${container} ${dimension}`, [...indexes, { name, within }]);
      }
    }
  }

  indexesOf(spellings: ReadonlySet<string>, dimension: number): Index[] {
    return [...spellings].flatMap((spelling) => this.found.get(`${spelling} ${dimension}`) ?? []);
  }

  /** With the variables that they are computed from, as `low` and `high` give `middle`. */
  withBounds(indexes: readonly Index[]): Index[] {
    const bounds = indexes.flatMap(({ name, within }) =>
      [...this.usage.samples].flatMap(([line, steps]) => {
        const frame = this.frameAt(steps[0] as number);
        if (!this.mentions.assigns(name, line) || frame.name !== within) return [];
        const uses = this.trace.lines.get(line)?.uses ?? [];
        return uses.filter((used) => this.varies(used, steps)).map((used) => ({ name: used, within }));
      }),
    );
    return [...indexes, ...bounds];
  }

  private frameAt(step: number): TraceFrame {
    return new TraceFrame(this.trace, step, this.trace.steps.call.get(step));
  }

  private varies(name: string, steps: readonly number[]): boolean {
    const values = steps
      .map((step) => this.frameAt(step).variable(name))
      .filter(({ kind }) => kind === "integer");
    return new Set(values.map(({ number }) => number)).size > 1;
  }

  /** A variable such as `n` in `a[n - 1]` never moves, and one that is only added in is never near the index. */
  private confirms(name: string, steps: readonly number[]): boolean {
    const { trace } = this;
    const verdicts = steps.flatMap((step) => {
      const places = trace
        .readsOf(step)
        .slice(0, 32)
        .map(({ object, key }) => ({ object, key }));
      for (
        let write = trace.steps.firstWrite.get(step);
        write < trace.writesBy(step) && places.length < 64;
        write++
      )
        places.push({ object: trace.writes.object.get(write), key: trace.writes.keyOf(write) });
      const cells = places.filter(
        ({ object, key }) => trace.typeOf(object).kind === "sequence" && !isStructural(key),
      );
      const { number } = this.frameAt(step).variable(name);
      return cells.length > 0
        ? [cells.some(({ object, key }) => Math.abs(key - trace.startAt(object, step) - number) <= 1)]
        : [];
    });
    const slot = this.frameAt(steps[0] as number).variable(name);
    const moves =
      this.varies(name, steps) || (steps.length === 1 && trace.writes.all(slot.owner, slot.key).length > 2);
    // The characters of a Python string are not cells, so there the source has the last word.
    return moves && verdicts.filter(Boolean).length * 2 >= verdicts.length;
  }
}

/** Where the indexes of the running function are at a step. */
export function pointersAt(scope: Scope, indexes: readonly Index[]): Pointer[] {
  const names = new Set(
    indexes.filter(({ within }) => within === scope.now.top.name).map(({ name }) => name),
  );
  const pointers = [...names].map((name) => ({ name, index: scope.near(name)?.number ?? Number.NaN }));
  return pointers.filter(({ index }) => Number.isInteger(index)).slice(0, MOST_POINTERS);
}
