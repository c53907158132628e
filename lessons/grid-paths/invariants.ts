import { type Check, fail, type Now } from "gaam";
import { type Input, type Place, pathsTo, placesOf } from "./paths.ts";
import { tableOf } from "./state.ts";

function checkCell(now: Now<Input>, place: Place) {
  const [slot, truth] = [tableOf(now).at(place.r, place.c), pathsTo(now.input, place).length];
  const values = { ...place, cell: slot.text, truth };
  return slot.number !== truth && fail(truth > 0 ? "wrongCount" : "wrongReach", values, slot);
}

export const trueCount: Check<Input> = (now) => checkCell(now, now.values("r", "c"));

export const wholeTable: Check<Input> = (now) =>
  placesOf(now.input)
    .map((place) => checkCell(now, place))
    .find(Boolean);
