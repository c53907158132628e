import {
  arrow,
  caption,
  cellMarks,
  type Look,
  type Mark,
  type Now,
  type PictureContext,
  row,
  type Scene,
  stacked,
} from "gaam";
import { type Input, isStablePair } from "./matchings.ts";
import { askedBy, heldAt, numbersOf, proposalAt } from "./state.ts";

const CELL = 32;
const ROW = 46;
const HEADING = 30;
const RADIUS = 17;
/** Between the two columns of people. */
const GAP = 130;

/** How a student and a mentor stand with each other. */
type Standing = "unasked" | "asking" | "held" | "refused" | "bad";

const LOOKS: Record<Standing, Look> = {
  unasked: "plain",
  asking: "now",
  held: "read",
  refused: "blank",
  bad: "bad",
};
const SIGNS: Record<Standing, string> = { unasked: "", asking: "?", held: "*", refused: "x", bad: "!" };

export function picture(now: Now<Input>, { text, culprits }: PictureContext): Scene {
  const { students, mentors } = now.input;
  const [n, held, proposal] = [students.length, heldAt(now), now.finished ? undefined : proposalAt(now)];
  const lists = Math.max(2, n) * CELL;
  const [left, right] = [lists + RADIUS + 6, lists + RADIUS + 6 + GAP];
  const width = left + right;
  const yOf = (person: number) => HEADING + person * ROW + RADIUS;
  const isLatest = (student: number, mentor: number) =>
    proposal?.student === student && proposal.mentor === mentor;

  function standingOf(student: number, mentor: number): Standing {
    const isBlamed = culprits.some((culprit) => culprit.is(now.variable("held").at(mentor)));
    if (isBlamed && held[mentor] === student) return "bad";
    if (held[mentor] === student) return "held";
    if (isLatest(student, mentor) && proposal?.isOpen) return "asking";
    return askedBy(now, student).includes(mentor) ? "refused" : "unasked";
  }

  function entry(id: string, x: number, y: number, other: number, standing: Standing): Mark[] {
    const box = { x, y: y - 14, width: CELL - 3, height: 28 };
    const strike: Mark = {
      shape: "path",
      path: `M${x + 3} ${y + 11}l23 -22`,
      stroke: "muted",
      strokeWidth: 1.5,
    };
    return [
      ...cellMarks(id, box, `${other}`, LOOKS[standing], 16),
      ...(standing === "refused" ? [strike] : []),
    ];
  }

  const heading = (key: string, x: number): Mark => ({
    shape: "text",
    x,
    y: 11,
    text: text(key),
    size: 16,
    fill: "muted",
    prose: true,
  });
  const marks = [heading("students", (left + RADIUS) / 2), heading("mentors", width - (left + RADIUS) / 2)];
  for (const [student, list] of students.entries())
    for (const [place, mentor] of list.entries()) {
      const [x, y] = [lists - (n - place) * CELL, yOf(student)];
      const standing = standingOf(student, mentor);
      marks.push(...entry(`s${student},${place}`, x, y, mentor, standing));
      if (isStablePair(now.input, student, mentor))
        marks.push({ shape: "circle", x: x + (CELL - 3) / 2, y: y + 20, radius: 3, fill: "ink" });
      const [from, to] = [
        { x: left + RADIUS, y },
        { x: right - RADIUS, y: yOf(mentor) },
      ];
      const line = { shape: "path", path: `M${from.x} ${from.y}L${to.x} ${to.y}` } as const;
      const wasJustDropped =
        proposal?.mentor === mentor && [proposal.student, proposal.rival].includes(student);
      if (standing === "asking") marks.push(...arrow(from, to, "now"));
      else if (standing === "held" || standing === "bad")
        marks.push({ ...line, stroke: standing === "bad" ? "bad" : "readInk", strokeWidth: 3.5 });
      else if (wasJustDropped) marks.push({ ...line, stroke: "muted", strokeWidth: 1.5, dashed: true });
    }
  for (const [mentor, list] of mentors.entries())
    for (const [place, student] of list.entries()) {
      const x = right + RADIUS + 9 + place * CELL;
      marks.push(...entry(`m${mentor},${place}`, x, yOf(mentor), student, standingOf(student, mentor)));
    }
  const boxOf = (x: number, person: number) => ({
    x: x - RADIUS,
    y: yOf(person) - RADIUS,
    width: 2 * RADIUS,
    height: 2 * RADIUS,
  });
  for (const person of students.keys())
    for (const [x, fill, radius, active] of [
      [left, "group2", RADIUS, proposal?.student],
      [right, "group0", 5, proposal?.mentor],
    ] as const) {
      const outline = person === active ? ({ stroke: "now", strokeWidth: 3 } as const) : {};
      marks.push(
        { shape: "rect", ...boxOf(x, person), radius, fill, stroke: "ink", strokeWidth: 1.5, ...outline },
        { shape: "text", x, y: yOf(person), text: `${person}`, size: 17, fill: "ink", bold: true },
      );
    }

  const sides: Scene = {
    width,
    height: HEADING + n * ROW,
    marks,
    spots: mentors.map((_, mentor) => ({ name: `${mentor}`, ...boxOf(right, mentor) })),
    tables: [
      students.map((list, student) => [
        `${student} |`,
        ...list.map((mentor) => mentor + SIGNS[standingOf(student, mentor)]),
      ]),
    ],
  };
  const waiting = numbersOf(now, "free").map((student) => ({ text: `${student}`, look: "plain" }) as const);
  const free = row(waiting, { name: "free", capacity: n, characters: 2 });
  return stacked([sides, free, caption(text("legend"), Math.max(width, 400))], 8);
}
