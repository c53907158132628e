import {
  arrow,
  type Box,
  type Mark,
  type Now,
  type PictureContext,
  type Scene,
  stacked,
  type Tone,
} from "gaam";
import { ruler } from "./ruler.ts";
import {
  discsOf,
  historyOf,
  type Input,
  PEGS,
  slotsOf,
  startOf,
  type Task,
  taskOf,
  tower,
} from "./towers.ts";

const PITCH = 150;
/** The room above the pegs, for a disc on its way. */
const AIR = 38;
const WIDTHS = { least: 44, most: 140 };

const PAINTS = {
  idle: { fill: "cell", stroke: "shade", ink: "muted" },
  carried: { fill: "group1", stroke: "ink", ink: "ink" },
  moving: { fill: "nowFill", stroke: "nowFill", ink: "onNow" },
  home: { fill: "done", stroke: "muted", ink: "ink" },
  bad: { fill: "bad", stroke: "ink", ink: "card" },
} satisfies Record<string, Record<string, Tone>>;

const centreOf = (peg: number) => (peg + 0.5) * PITCH;

function layoutFor(n: number) {
  const thickness = n > 6 ? 17 : n > 4 ? 22 : 27;
  const floor = AIR + Math.max(3, n) * thickness + 10;
  const growth = (WIDTHS.most - WIDTHS.least) / Math.max(3, n - 1);
  /** With no level, the disc is in the air. */
  const boxOf = (disc: number, peg: number, level?: number): Box => {
    const width = WIDTHS.least + growth * (Math.max(1, Math.min(n, disc || 1)) - 1);
    const y = level === undefined ? AIR - thickness - 3 : floor - (level + 1) * thickness;
    return { x: centreOf(peg) - width / 2, y, width, height: thickness - 1.5 };
  };
  return { floor, boxOf };
}

function discMarks(id: string, disc: number, box: Box, look: keyof typeof PAINTS): Mark[] {
  const { ink, ...paint } = PAINTS[look];
  const label = { x: box.x + box.width / 2, y: box.y + box.height / 2, size: box.height > 20 ? 16 : 14 };
  const text = `${Number.isFinite(disc) ? disc : "?"}${look === "bad" ? "!" : ""}`;
  return [
    { shape: "rect", id, ...box, radius: 8, ...paint },
    { shape: "text", id: `${id}:text`, ...label, text, fill: ink, bold: look === "moving" || look === "bad" },
  ];
}

function pegMarks(peg: number, floor: number, task: Partial<Task>): Mark[] {
  const x = centreOf(peg);
  const roles = (["source", "target", "spare"] as const).filter((role) => task[role] === peg);
  const isTarget = roles.includes("target");
  const label = { shape: "text", x, size: 16 } as const;
  return [
    { shape: "rect", x: x - 3, y: AIR, width: 6, height: floor - AIR + 3, radius: 3, fill: "shade" },
    { shape: "rect", x: x - PITCH / 2 + 2, y: floor, width: PITCH - 4, height: 6, radius: 3, fill: "shade" },
    { ...label, y: floor + 18, text: `${peg}`, bold: true },
    { ...label, y: floor + 36, text: roles.join(","), fill: isTarget ? "nowInk" : "muted" },
  ];
}

function towers(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { input } = now;
  const { floor, boxOf } = layoutFor(input.n);
  const { begins, moves } = historyOf(now);
  const pegs = now.step < begins ? startOf(input) : discsOf(now);
  const call = now.frame("move_tower");
  const task = call ? taskOf(call) : { size: input.n, source: input.source, target: input.target };
  const move = now.frame("move_disc") && moves.find(({ step }) => step >= now.step);
  const slots = slotsOf(now);

  const lookOf = (disc: number, peg: number, level: number) => {
    if (culprits.some((culprit) => slots[peg]?.[level]?.is(culprit))) return "bad";
    if (disc === move?.disc) return "moving";
    if (peg === input.target && disc === input.n - level) return "home";
    return disc <= task.size ? "carried" : "idle";
  };
  const discs = pegs.flatMap((stack, peg) =>
    stack.slice(0, input.n + 1).flatMap((disc, level) => {
      const id = pegs.flat().filter((other) => other === disc).length > 1 ? `${peg}:${level}` : `disc${disc}`;
      return discMarks(id, disc, boxOf(disc, peg, level), lookOf(disc, peg, level));
    }),
  );
  // Where the running call must leave its tower.
  const base = pegs[task.target]?.filter((disc) => disc > task.size).length;
  const goal = tower(Math.min(task.size, input.n)).flatMap((disc, at): Mark[] =>
    base === undefined || pegs[task.target]?.[base + at] === disc
      ? []
      : [{ shape: "rect", ...boxOf(disc, task.target, base + at), radius: 8, stroke: "now", dashed: true }],
  );
  const marks = [...PEGS.flatMap((peg) => pegMarks(peg, floor, task)), ...goal, ...discs];
  if (move && PEGS.includes(move.source) && PEGS.includes(move.target) && move.source !== move.target) {
    const [from, to] = [centreOf(move.source), centreOf(move.target)];
    marks.unshift(...arrow({ x: from, y: AIR - 6 }, { x: to, y: AIR - 6 }, "now", 50 / (to - from)));
    if (!pegs.flat().includes(move.disc))
      marks.push(...discMarks(`disc${move.disc}`, move.disc, boxOf(move.disc, move.source), "moving"));
  }

  const areaOf = (peg: number) => ({
    x: peg * PITCH + 2,
    y: AIR,
    width: PITCH - 4,
    height: floor + 28 - AIR,
  });
  return {
    width: 3 * PITCH,
    height: floor + 46,
    marks,
    spots: PEGS.map((peg) => ({ name: `${peg}`, ...areaOf(peg) })),
    targets: PEGS.filter((peg) => peg !== input.source).map((peg) => ({
      ...areaOf(peg),
      label: text("pick", { peg }),
      action: { input: { target: peg } },
    })),
    tables: [pegs.map((stack, peg) => [`${peg} |`, ...stack.map((disc) => `${disc || "?"}`)])],
  };
}

export const picture = (now: Now<Input>, context: PictureContext): Scene =>
  stacked([towers(now, context), ruler(now, 3 * PITCH)], 12);
