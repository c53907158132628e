import { type Box, type Cell, type Picture, Sheet, shown, stacked } from "gaam";
import { ruler } from "./ruler.ts";
import { discsOf, historyOf, type Input, PEGS, slotsOf, startOf, taskOf, tower } from "./towers.ts";

const [PITCH, NARROWEST, WIDEST] = [150, 44, 140];
/** The room above the pegs, for a disc on its way. */
const AIR = 38;

const xOf = (peg: number) => (peg + 0.5) * PITCH;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const [{ n, source, target }, { begins, moves }, call] = [
    now.input,
    historyOf(now),
    now.frame("move_tower"),
  ];
  const pegs = now.step < begins ? startOf(now.input) : discsOf(now);
  const task = call ? taskOf(call) : { size: n, source, target, spare: Number.NaN };
  const move = now.frame("move_disc") && moves.find(({ step }) => step >= now.step);
  const thickness = n > 6 ? 17 : n > 4 ? 22 : 27;
  const floor = AIR + Math.max(3, n) * thickness + 10;
  const sheet = new Sheet(3 * PITCH, floor + 46);
  /** With no level, the disc is in the air. */
  const boxOf = (disc: number, peg: number, level?: number): Box => {
    const width =
      NARROWEST + ((WIDEST - NARROWEST) * (Math.max(1, Math.min(n, disc || 1)) - 1)) / Math.max(3, n - 1);
    const y = level === undefined ? AIR - thickness - 3 : floor - (level + 1) * thickness;
    return { x: xOf(peg) - width / 2, y, width, height: thickness - 1.5 };
  };
  const draw = (id: string, disc: number, box: Box, style: Omit<Cell, "text">) =>
    sheet.cell(
      id,
      box,
      { text: shown(disc) + (style.look === "bad" ? "!" : ""), radius: 8, ...style },
      n > 6 ? 14 : 16,
    );

  if (move && PEGS.includes(move.source) && PEGS.includes(move.target) && move.source !== move.target) {
    const [from, to] = [xOf(move.source), xOf(move.target)];
    sheet.arrow({ x: from, y: AIR - 6 }, { x: to, y: AIR - 6 }, "now", 50 / (to - from));
    if (!pegs.flat().includes(move.disc))
      draw(`disc${move.disc}`, move.disc, boxOf(move.disc, move.source), { look: "now" });
  }
  for (const peg of PEGS) {
    const [x, roles] = [
      xOf(peg),
      (["source", "target", "spare"] as const).filter((role) => task[role] === peg),
    ];
    sheet.line(`M${x} ${AIR + 3}V${floor + 3}m${5 - PITCH / 2} 0h${PITCH - 10}`, "shade", 6);
    sheet.text(x, floor + 18, peg, "ink", { size: 16, bold: true });
    sheet.text(x, floor + 36, roles.join(","), roles.includes("target") ? "nowInk" : "muted", { size: 16 });
    const click =
      peg === source ? undefined : { label: text("pick", { peg }), action: { input: { target: peg } } };
    const area = { x: peg * PITCH + 2, y: AIR, width: PITCH - 4, height: floor + 28 - AIR };
    sheet.place(peg, area, { look: "plain", name: `${peg}`, click });
  }
  // Where the running call must leave its tower.
  const base = pegs[task.target]?.filter((disc) => disc > task.size).length ?? Number.NaN;
  for (const [at, disc] of base >= 0 ? tower(Math.min(task.size, n)).entries() : [])
    if (pegs[task.target]?.[base + at] !== disc)
      sheet.outline(boxOf(disc, task.target, base + at), "now", 1, true);

  function styleOf(disc: number, peg: number, level: number): Omit<Cell, "text"> {
    const slot = slotsOf(now)[peg]?.[level];
    if (slot && blames(slot)) return { look: "bad" };
    if (disc === move?.disc) return { look: "now" };
    if (peg === target && disc === n - level) return { look: "done", stroke: "muted" };
    return disc <= task.size
      ? { look: "plain", fill: "group1", stroke: "ink" }
      : { look: "blank", fill: "cell", stroke: "shade" };
  }
  for (const [peg, stack] of pegs.entries())
    for (const [level, disc] of stack.slice(0, n + 1).entries()) {
      const id = pegs.flat().filter((other) => other === disc).length > 1 ? `${peg}:${level}` : `disc${disc}`;
      draw(id, disc, boxOf(disc, peg, level), styleOf(disc, peg, level));
    }
  sheet.tables = [pegs.map((stack, peg) => [`${peg} |`, ...stack.map(shown)])];
  return stacked([sheet, ruler(now, 3 * PITCH)], 12);
};
