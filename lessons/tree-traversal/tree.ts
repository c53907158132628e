// Facts about the rooted tree, found from its paths and with no traversal.
import { type EdgeList, type Now, oncePerRun, pathsFrom, same, say, verticesOf } from "gaam";

export type Input = { edges: EdgeList; root: number };

export function refuse({ edges, root }: Input) {
  const closing = edges.list.find(([u, v], at) => pathsFrom(u, edges.list.slice(0, at)).has(v));
  if (closing) return { field: "edges", say: say("cycle", { u: closing[0], v: closing[1] }) };
  const reached = pathsFrom(root, edges.list);
  const lost = verticesOf(edges).find((vertex) => !reached.has(vertex));
  return lost === undefined ? undefined : { field: "edges", say: say("apart", { lost, root }) };
}

export const treeOf = oncePerRun(({ input: { edges, root } }: Now<Input>) => {
  const [vertices, paths] = [verticesOf(edges), pathsFrom(root, edges.list)];
  // A vertex's address has a letter for each edge on its way from the root: A for the first of the input.
  const letters = (vertex: number) => paths.get(vertex)?.map((edge) => 65 + edges.list.indexOf(edge)) ?? [];
  const addresses = vertices.map((vertex) => String.fromCharCode(...letters(vertex)));
  const address = (vertex: number) => addresses[vertex] ?? "?";
  const inOrder = (end: string) =>
    vertices.toSorted((u, v) => (address(u) + end < address(v) + end ? -1 : 1));
  // As in a dictionary, a word comes before its extensions, unless all end in a letter that sorts last.
  const [preorder, postorder] = [inOrder(""), inOrder("~")];
  const subtree = (top: number) => preorder.filter((vertex) => address(vertex).startsWith(address(top)));
  const depth = (vertex: number) => address(vertex).length;
  const children = (top: number) => subtree(top).filter((vertex) => depth(vertex) === depth(top) + 1);
  const parent = (vertex: number) => vertices.find((other) => children(other).includes(vertex)) ?? -1;
  return { preorder, postorder, subtree, depth, children, parent };
});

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
