import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { toward } from "../../../scene/arrow.ts";
import type { Point } from "../../../scene/scene.ts";
import type { EdgeList } from "../../../worker/lesson-service.ts";
import { IconButton } from "../../core/icon.tsx";
import { onActivate } from "../../core/scene-view.tsx";
import { BOARD, Board, type BoardProps, clamp, pointOf } from "./board.tsx";
import { freePlace, onBoard, RADIUS } from "./places.ts";

type DrawnEdge = EdgeList["list"][number];
type Picked = { readonly vertex?: number; readonly edge?: number };

interface GraphBoardProps extends Omit<BoardProps<EdgeList>, "onChange"> {
  readonly directed?: boolean;
  readonly places: readonly Point[];
  readonly onChange: (graph: EdgeList, places: readonly Point[]) => void;
}

/** The later vertices each move down a number. */
function withoutVertex({ vertexCount, list }: EdgeList, gone: number): EdgeList {
  const kept = list.filter(([u, v]) => u !== gone && v !== gone);
  return {
    vertexCount: vertexCount - 1,
    list: kept.map(([u, v, weight]) => [u - Number(u > gone), v - Number(v > gone), weight]),
  };
}

/** An edge's path, its middle and its arrowhead. Edges between the same two vertices fan out. */
function shapeOf(list: readonly DrawnEdge[], index: number, places: readonly Point[]) {
  const [u, v] = list[index] as DrawnEdge;
  const [a, b] = [places[u], places[v]] as [Point, Point];
  const twins = [...list.keys()].filter((at) => `${list[at]?.slice(0, 2).sort()}` === `${[u, v].sort()}`);
  const rank = twins.indexOf(index);
  if (u === v) {
    const reach = (a.y > BOARD.height / 2 ? -1 : 1) * (56 + 26 * rank);
    return {
      path: `M${a.x} ${a.y}c-40 ${reach} 40 ${reach} 0 0`,
      middle: { x: a.x, y: a.y + reach * 0.75 },
      head: "",
    };
  }
  const bow =
    ((rank - (twins.length - 1) / 2) * Math.sign(v - u) * 28) / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const off = (times: number) => ({
    x: (a.x + b.x) / 2 + (b.y - a.y) * bow * times,
    y: (a.y + b.y) / 2 + (a.x - b.x) * bow * times,
  });
  const [control, tip, base] = [off(2), toward(b, off(1.7), RADIUS), toward(b, off(1.7), RADIUS + 11)];
  const [dx, dy] = [(tip.y - base.y) * 0.45, (base.x - tip.x) * 0.45];
  const head = `M${tip.x} ${tip.y}L${base.x + dx} ${base.y + dy}L${base.x - dx} ${base.y - dy}z`;
  return { path: `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}`, middle: off(1), head };
}

export function GraphBoard({
  page,
  value: graph,
  bounds: { numbers: weights, items, maxVertices = 1 },
  onChange,
  directed,
  places,
}: GraphBoardProps): VNode {
  const { text } = page;
  const { vertexCount, list } = graph;
  // What was picked on one graph means nothing on an example that has replaced it.
  const picked = useSignal<Picked & { readonly on?: string }>({});
  const { vertex, edge }: Picked = picked.value.on === JSON.stringify(graph) ? picked.value : {};
  const pick = (what: Picked, on = graph) => {
    picked.value = { ...what, on: JSON.stringify(on) };
  };
  const change = (changed: EdgeList, what: Picked, moved = places) => {
    pick(what, changed);
    onChange(changed, moved);
  };
  const isFull = vertexCount >= maxVertices;

  const addVertex = (place: Point) =>
    change({ vertexCount: vertexCount + 1, list }, { vertex, edge }, [...places, onBoard(place)]);
  const tapBoard = (event: MouseEvent) => {
    if (vertex === undefined && !isFull) addVertex(pointOf(event));
    pick({});
  };
  const tapVertex = (to: number) => {
    if (vertex === undefined || vertex === to || list.length >= items.max)
      return pick(vertex === to ? {} : { vertex: to });
    const weight = weights ? clamp(1, weights.min, weights.max) : 1;
    change({ vertexCount, list: [...list, [vertex, to, weight]] }, { edge: list.length });
  };
  const remove = () => {
    if (vertex === undefined) return change({ vertexCount, list: list.filter((_, at) => at !== edge) }, {});
    const others = places.filter((_, at) => at !== vertex);
    change(withoutVertex(graph, vertex), {}, others);
  };
  const reweigh = (by: number) => {
    const { min = 1, max = 1 } = weights ?? {};
    const reweighed = list.map(
      ([u, v, weight], at): DrawnEdge => [u, v, at === edge ? clamp(weight + by, min, max) : weight],
    );
    change({ vertexCount, list: reweighed }, { edge });
  };

  const tools = (
    <>
      {weights && edge !== undefined ? (
        <>
          <IconButton icon="minus" label={text("draw.lighter")} onClick={() => reweigh(-1)} />
          <IconButton icon="plus" label={text("draw.heavier")} onClick={() => reweigh(1)} />
        </>
      ) : (
        <button type="button" class="button" disabled={isFull} onClick={() => addVertex(freePlace(places))}>
          {text("draw.addVertex")}
        </button>
      )}
      <button
        type="button"
        class="button"
        disabled={edge === undefined && (vertex === undefined || vertexCount < 2)}
        onClick={remove}
      >
        {text("draw.delete")}
      </button>
      <button
        type="button"
        class="button"
        disabled={vertexCount < 2 && list.length === 0}
        onClick={() => change({ vertexCount: 1, list: [] }, {}, places.slice(0, 1))}
      >
        {text("clear")}
      </button>
    </>
  );
  const pickable = (label: string, isPicked: boolean, onPick: () => void) =>
    ({
      role: "button",
      tabindex: 0,
      "aria-label": label,
      "aria-pressed": isPicked,
      ...onActivate(onPick),
    }) as const;
  return (
    <Board page={page} tools={tools}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, a button adds a vertex */}
      <rect class="ground" {...BOARD} rx={10} onClick={tapBoard} />
      {list.map(([u, v, weight], index) => {
        const { path, middle, head } = shapeOf(list, index, places);
        return (
          <g
            key={index}
            class="edge"
            {...pickable(text("draw.edge", { u, v }), index === edge, () => pick({ edge: index }))}
          >
            <path class="reach" d={path} />
            <path d={path} />
            {directed && <path class="head" d={head} />}
            {weights && (
              <text x={middle.x} y={middle.y + 5}>
                {weight}
              </text>
            )}
          </g>
        );
      })}
      {places.map(({ x, y }, index) => (
        <g
          key={index}
          class="vertex"
          {...pickable(text("draw.vertex", { index }), index === vertex, () => tapVertex(index))}
        >
          <circle cx={x} cy={y} r={RADIUS} />
          <text x={x} y={y + 5}>
            {index}
          </text>
        </g>
      ))}
    </Board>
  );
}
