import { type Look, type Now, type Picture, type PictureContext, Sheet, timeline, upTo } from "gaam";
import { crossingsOf, deepest, givenOf, type Input } from "./sweep.ts";

const [PLOT, ACROSS, PITCH, ROW] = [84, 12, 38, 48];

/** Each event as its change, under its time. The first `done` have been crossed. */
function eventList(now: Now<Input>, { blames }: PictureContext, done: number, isLive: boolean): Sheet {
  const [events, count] = [now.variable("events"), 2 * now.input.intervals.length];
  const sheet = new Sheet(ACROSS * PITCH, Math.ceil(count / ACROSS) * ROW);
  const left = ((ACROSS - Math.min(count, ACROSS)) * PITCH) / 2;
  for (const at of upTo(count)) {
    const event = events.at(at);
    const [time, change] = [event.at(0), event.at(1)];
    const box = {
      x: left + (at % ACROSS) * PITCH,
      y: Math.floor(at / ACROSS) * ROW + 18,
      width: PITCH - 3,
      height: 27,
    };
    let look: Look = event.isSet ? "plain" : "blank";
    if (at < done) look = isLive && at === done - 1 ? "now" : "done";
    const text = change.isSet ? `${change.number > 0 ? "+" : ""}${change.text}` : "";
    sheet.cell(`event${at}`, box, { text, slot: event, look: blames(event) ? "bad" : look });
    if (time.isSet) sheet.text(box.x + box.width / 2, box.y - 9, time.text);
  }
  return sheet;
}

export const picture: Picture<Input> = (now, context) => {
  const [given, { count, best }] = [givenOf(now.input), now.variables("count", "best")];
  const past = crossingsOf(now).filter(
    (each) => each.step <= now.step && Number.isFinite(each.time + each.count),
  );
  const current = now.finished ? undefined : past.at(-1);
  // The run ends with the line back where the most were first met.
  const line = now.finished ? past.find((each) => each.count === now.result.at(0).number) : current;
  const shown = past.filter(({ step }) => step <= (line?.step ?? 0));
  function lookOf(index: number): Look {
    if (index === current?.owner) return "now";
    return (
      (["plain", "read", "blank"] as const)[shown.filter(({ owner }) => owner === index).length] ?? "blank"
    );
  }

  const { sheet, area, xOf } = timeline(
    given.map((row, index) => ({ ...row, id: `row${index}`, look: lookOf(index) })),
  );
  const [most, floor] = [Math.max(1, deepest(now.input)), sheet.height + PLOT + 14];
  const yOf = (level: number) => floor - (Math.max(0, Math.min(most + 1, level)) * PLOT) / (most + 1);
  for (const level of most <= 4 ? upTo(most + 1) : [0, most]) {
    sheet.line(`M${area.x} ${yOf(level)}h${area.width}`, "line");
    sheet.text(area.x - 10, yOf(level), level, "muted", { align: "right", size: 14 });
  }
  const stairs = past.map((each) => `H${xOf(each.time)}V${yOf(each.count)}`).join("");
  if (stairs) sheet.line(`M${area.x} ${floor}${stairs}`, "readInk", 2.5);
  const isBad = context.blames(count) || context.blames(best);
  if (line) {
    sheet.line(`M${xOf(line.time)} ${area.y}V${floor}`, isBad ? "bad" : "now", 2);
    sheet.dot({ x: xOf(line.time), y: yOf(line.count) }, 5, isBad ? "bad" : "now");
  }
  if (count.isSet && !now.finished)
    sheet.text(170, floor + 20, `count = ${count.text}`, context.blames(count) ? "bad" : "readInk", {
      bold: true,
    });
  if (best.isSet)
    sheet.text(300, floor + 20, `best = ${best.text}`, context.blames(best) ? "bad" : "nowInk", {
      bold: true,
    });
  sheet.height = floor + 36;
  sheet.tables =
    given.length > 0 ? [given.map(({ label }, index) => [label, lookOf(index) === "read" ? "+" : ""])] : [];
  return sheet.put(eventList(now, context, past.length, !now.finished), 8);
};
