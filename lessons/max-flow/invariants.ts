import { type Check, fail, type Now, shown, sum, upTo, verticesOf } from "gaam";
import { cutOf, type Input, netOf, pathOf, residualLayers, roomOf, sinkOf, stepsAlong } from "./network.ts";

/** The answer is the least capacity of a cut, so try every set that has the source and lacks the sink. */
export function accepts({ input: { edges }, result }: Now<Input>): boolean {
  const cuts = upTo(2 ** (edges.vertexCount - 2)).map((set) =>
    cutOf(edges, (v) => (((2 * set + 1) >> v) & 1) === 1),
  );
  return result.kind === "integer" && result.number === Math.min(...cuts);
}

/** At each write to `total`. */
export const isFlow: Check<Input> = (now) => {
  const [{ edges }, net, { room, total }] = [now.input, netOf(now), now.variables("room", "total")];
  const vertices = verticesOf(edges);
  const leaving = (u: number) => sum(vertices.map((v) => net(u, v)));
  for (const u of vertices)
    for (const v of vertices) {
      if (!(room.at(u, v).number >= 0)) return fail("wrongOver", { u, v }, room.at(u, v));
      if (net(u, v) + net(v, u) !== 0) return fail("wrongBack", { u, v }, [room.at(u, v), room.at(v, u)]);
    }
  const u = vertices.slice(1, -1).find((each) => leaving(each) !== 0);
  if (u !== undefined) return fail("wrongLeak", { u }, room.at(u));
  return (
    total.number !== leaving(0) && fail("wrongTotal", { found: total.text, right: shown(leaving(0)) }, total)
  );
};

/** As the search reaches the sink. */
export const isShortest: Check<Input> = (now) => {
  const [path, room] = [pathOf(now), roomOf(now)];
  if (path.length === 0 || stepsAlong(path).some(([u, v]) => !(room(u, v) > 0))) return fail("wrongPath");
  const right = residualLayers(now).findIndex((layer) => layer.includes(sinkOf(now.input.edges)));
  return path.length - 1 > right && fail("wrongLong", { found: path.length - 1, right });
};

/** As the search runs out of vertices. The last search's vertices are then one side of a full cut. */
export const reachesAll: Check<Input> = (now) => {
  const parent = now.variable("parent");
  const v = residualLayers(now)
    .flat()
    .find((each) => !(parent.at(each).number >= 0));
  return v !== undefined && fail("wrongMissed", { v }, parent.at(v));
};

export const equalsCut: Check<Input> = (now) => {
  const [{ edges }, parent] = [now.input, now.numbers("parent")];
  const isInside = (v: number) => (parent[v] ?? -1) >= 0;
  const isCut = isInside(0) && !isInside(sinkOf(edges));
  return !(isCut && cutOf(edges, isInside) === now.number("total")) && fail("wrongCut");
};
