import { around, type Cell, caption, type Look, type Picture, row, Sheet, stacked } from "gaam";
import { type Input, isStablePair } from "./matchings.ts";
import { askedBy, heldAt, proposalAt } from "./state.ts";

const [CELL, ROW, HEADING, RADIUS] = [32, 46, 30, 17];
/** Between the two columns of people. */
const GAP = 130;
const SIGNS: Partial<Record<Look, string>> = { now: "?", read: "*", blank: "x", bad: "!" };

const yOf = (person: number) => HEADING + person * ROW + RADIUS;

export const picture: Picture<Input> = (now, { text, blames }) => {
  const { students, mentors } = now.input;
  const [n, held, latest] = [students.length, heldAt(now), now.finished ? undefined : proposalAt(now)];
  const left = Math.max(2, n) * CELL + RADIUS + 6;
  const [right, sheet] = [left + GAP, new Sheet(2 * left + GAP, HEADING + n * ROW)];

  /** A pair that is held is `read`, one that is being asked for `now`, and one that was refused `blank`. */
  function lookOf(student: number, mentor: number): Look {
    if (held[mentor] === student) return blames(now.variable("held").at(mentor)) ? "bad" : "read";
    if (latest?.isOpen && latest.student === student && latest.mentor === mentor) return "now";
    return askedBy(now, student).includes(mentor) ? "blank" : "plain";
  }

  function entry(x: number, y: number, other: number, look: Look): void {
    sheet.cell(`${x},${y}`, { x, y: y - 14, width: CELL - 3, height: 28 }, { text: `${other}`, look }, 16);
    if (look === "blank") sheet.line(`M${x + 3} ${y + 11}l23 -22`, "muted", 1.5);
  }

  sheet.words((left + RADIUS) / 2, 11, text("students"), "muted", { size: 16 });
  sheet.words(sheet.width - (left + RADIUS) / 2, 11, text("mentors"), "muted", { size: 16 });
  for (const [student, list] of students.entries())
    for (const [place, mentor] of list.entries()) {
      const [x, y, look] = [left - RADIUS - 6 - (n - place) * CELL, yOf(student), lookOf(student, mentor)];
      const [from, to] = [
        { x: left + RADIUS, y },
        { x: right - RADIUS, y: yOf(mentor) },
      ];
      entry(x, y, mentor, look);
      entry(right + RADIUS + 9 + (mentors[mentor]?.indexOf(student) ?? 0) * CELL, to.y, student, look);
      if (isStablePair(now.input, student, mentor)) sheet.dot({ x: x + (CELL - 3) / 2, y: y + 20 }, 3, "ink");
      if (look === "now") sheet.arrow(from, to, "now");
      else if (held[mentor] === student) sheet.line([from, to], look === "bad" ? "bad" : "readInk", 3.5);
      else if (latest?.mentor === mentor && [latest.student, latest.rival].includes(student))
        sheet.line([from, to], "muted", 1.5, true);
    }
  for (const person of students.keys()) {
    const own = { text: `${person}`, look: "plain", bold: true } as const;
    const cell = (active?: number): Cell =>
      person === active ? { ...own, stroke: "now", strokeWidth: 3 } : { ...own, stroke: "ink" };
    const [boxAt, slot] = [
      (x: number) => around({ x, y: yOf(person) }, 2 * RADIUS),
      now.variable("held").at(person),
    ];
    sheet.cell(
      `student${person}`,
      boxAt(left),
      { ...cell(latest?.student), fill: "group2", radius: RADIUS },
      17,
    );
    sheet.cell(
      `mentor${person}`,
      boxAt(right),
      { ...cell(latest?.mentor), fill: "group0", name: own.text, slot },
      17,
    );
  }
  sheet.tables = [
    students.map((list, student) => [
      `${student} |`,
      ...list.map((mentor) => mentor + (SIGNS[lookOf(student, mentor)] ?? "")),
    ]),
  ];
  const waiting = now.numbers("free").map((student): Cell => ({ text: `${student}`, look: "plain" }));
  const free = row(waiting, { name: "free", capacity: n, characters: 2 });
  return stacked([sheet, free, caption(text("legend"), Math.max(sheet.width, 400))], 8);
};
