import type { Box, Point, Scene } from "./scene.ts";

/** Puts each scene at its point, in a scene just large enough for them all. */
export function compose(placed: readonly (readonly [Scene, Point])[]): Scene {
  const moved = <T extends Box>(box: T, by: Point): T => ({ ...box, x: box.x + by.x, y: box.y + by.y });
  const [focused, at] = placed.find(([scene]) => scene.focus) ?? [];
  return {
    width: Math.max(...placed.map(([scene, { x }]) => x + scene.width)),
    height: Math.max(...placed.map(([scene, { y }]) => y + scene.height)),
    marks: placed.map(([{ marks }, point]) => ({ shape: "group", ...point, marks })),
    targets: placed.flatMap(([scene, point]) => (scene.targets ?? []).map((target) => moved(target, point))),
    spots: placed.flatMap(([scene, point]) => (scene.spots ?? []).map((spot) => moved(spot, point))),
    focus: focused?.focus && at && moved(focused.focus, at),
    mustBeLegible: placed.some(([scene]) => scene.mustBeLegible),
    tables: placed.flatMap(([scene]) => scene.tables ?? []),
  };
}

function inLine(scenes: readonly Scene[], gap: number, along: "width" | "height"): Scene {
  const across = along === "width" ? "height" : "width";
  const breadth = Math.max(...scenes.map((scene) => scene[across]));
  let reached = 0;
  return compose(
    scenes.map((scene) => {
      const [main, cross] = [reached, (breadth - scene[across]) / 2];
      reached += scene[along] + gap;
      return [scene, along === "width" ? { x: main, y: cross } : { x: cross, y: main }];
    }),
  );
}

/** Left to right, in either language. */
export function beside(scenes: readonly Scene[], gap = 20): Scene {
  return inLine(scenes, gap, "width");
}

/** Top to bottom. */
export function stacked(scenes: readonly Scene[], gap = 12): Scene {
  return inLine(scenes, gap, "height");
}

/** A line of prose, centred in a width. */
export function caption(text: string, width: number, size = 15): Scene {
  const height = size * 1.5;
  const mark = {
    shape: "text",
    x: width / 2,
    y: height / 2,
    text,
    size,
    fill: "muted",
    prose: true,
  } as const;
  return { width, height, marks: [mark] };
}
