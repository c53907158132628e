import { type Check, fail } from "gaam";
import { apart, floorOf, type Input, nameOf, placesOf, roomAt, roomsOf } from "./map.ts";
import { isPainted, slotAt, waiting } from "./state.ts";

export const joined: Check<Input> = (now) => {
  const [r = -1, c = -1] = now.cell;
  const [slot, room] = [slotAt(now, { r, c }), roomAt(now.input, { r, c })];
  if (room === 0) return fail("wrongWall", { r, c }, slot);
  return slot.number !== room && fail("wrongRoom", { r, c, room, paint: slot.text }, slot);
};

export const sealed: Check<Input> = (now, spend) => {
  const [floor, stack] = [floorOf(now.input), waiting(now).map(nameOf)];
  spend(floor.length ** 2);
  const bare = floor.filter((place) => !isPainted(now, place));
  for (const place of floor.filter((each) => !bare.includes(each) && !stack.includes(nameOf(each)))) {
    const missed = bare.find((other) => apart(place, other) === 1);
    if (missed) return fail("wrongLeak", { ...place, missed: nameOf(missed) }, slotAt(now, missed));
  }
};

export const once: Check<Input> = (now) => {
  const stack = waiting(now);
  const names = stack.map(nameOf);
  const stray = stack.find((place, at) => !isPainted(now, place) || names.indexOf(nameOf(place)) < at);
  return stray && fail("wrongStack", { cell: now.variable("stack").at(stack.indexOf(stray)).text });
};

export const whole: Check<Input> = (now) => {
  const { row, col } = now.running("flood").values("row", "col");
  const room = roomsOf(now.input)[roomAt(now.input, { r: row, c: col }) - 1] ?? [];
  const missed = room.find((place) => !isPainted(now, place));
  return missed && fail("wrongPart", missed, slotAt(now, missed));
};

export const counted: Check<Input> = (now) => {
  const [row, rooms] = [now.number("row"), now.variable("rooms")];
  const passed = placesOf(now.input).filter(({ r }) => r <= row);
  const missed = passed.find((place) => slotAt(now, place).number === 0);
  if (missed) return fail("wrongPassed", missed, slotAt(now, missed));
  const truth = roomsOf(now.input).filter((room) => room.some(({ r }) => r <= row)).length;
  return rooms.number !== truth && fail("wrongCount", { row, rooms: rooms.text, truth }, rooms);
};
