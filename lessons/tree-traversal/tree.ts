import { type Now, oncePerRun, rootedTree, same, type TreeInput, verticesOf } from "gaam";

export type Input = TreeInput;

export const treeOf = oncePerRun(({ input }: Now<Input>) => rootedTree(input));

export const vertexOf = (now: Now<Input>): number => now.running("visit").values("u").u;

export function accepts(last: Now<Input>): boolean {
  const [{ preorder, postorder, subtree }, vertices] = [treeOf(last), verticesOf(last.input.edges)];
  const enter = vertices.map((vertex) => preorder.indexOf(vertex));
  const leave = enter.map((time, vertex) => time + subtree(vertex).length);
  return (
    [last.result, ...last.result.items()].every(({ kind }) => kind === "sequence") &&
    same(last.result.rows(), [preorder, postorder, enter, leave])
  );
}
