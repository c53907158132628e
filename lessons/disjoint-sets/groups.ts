// What the operations mean, found by searching and with no forest.
import { type Edge, type Now, pathsFrom, type Rows, same, say } from "gaam";

export type Input = { n: number; operations: Rows };

export const [JOIN, ASK] = [1, 2];

export function refuse({ n, operations }: Input) {
  for (const [at, [kind = 0, ...items]] of operations.entries()) {
    const [position, item] = [at + 1, items.find((each) => each >= n)];
    if (kind !== JOIN && kind !== ASK)
      return { field: "operations", say: say("badKind", { position, kind }) };
    if (item !== undefined)
      return { field: "operations", say: say("badItem", { position, item, last: n - 1 }) };
  }
  return undefined;
}

/** The items that some operations join to one. */
export function groupOf(item: number, operations: Rows): number[] {
  const joins = operations.flatMap(([kind, u = 0, v = 0]): Edge[] => (kind === JOIN ? [[u, v, 1]] : []));
  return [...pathsFrom(item, joins).keys()];
}

export const answersTo = (operations: Rows): boolean[] =>
  operations.flatMap(([kind, u = 0, v = 0], at) =>
    kind === ASK ? groupOf(u, operations.slice(0, at)).includes(v) : [],
  );

export const accepts = ({ input, result }: Now<Input>): boolean =>
  result.kind === "sequence" &&
  same(
    result.items().map((answer) => answer.boolean),
    answersTo(input.operations),
  );
