import { type Check, fail, type Now, type Spend, same, upTo } from "gaam";
import {
  directHash,
  directHashes,
  entriesDone,
  type Input,
  queriesDone,
  windowOf,
  windowsOf,
} from "./windows.ts";

/** The first fault in the two tables, up to the entry for `count` letters. */
function wrongEntry(now: Now<Input>, count: number, spend: Spend) {
  const { text, base, mod } = now.input;
  spend(text.length ** 2);
  for (const index of upTo(Math.min(count, text.length) + 1)) {
    const truths = {
      prefix: directHash(text.slice(0, index), now.input),
      power: Number(BigInt(base) ** BigInt(index) % BigInt(mod)),
    };
    for (const [name, truth] of Object.entries(truths)) {
      const slot = now.variable(name).at(index);
      if (!slot.isSet) return fail("noEntry", { name, index });
      if (slot.number !== truth)
        return fail(
          name === "power" ? "wrongPower" : "wrongPrefix",
          { index, value: slot.text, truth },
          slot,
        );
    }
  }
  return undefined;
}

export const filled: Check<Input> = (now, spend) => wrongEntry(now, entriesDone(now), spend);

export const ready: Check<Input> = (now, spend) => wrongEntry(now, now.input.text.length, spend);

export const direct: Check<Input> = (now) => {
  const [{ letters, hash }, { result }] = [windowOf(now), now.running("window_hash")];
  const truth = directHash(letters, now.input);
  return hash !== truth && fail("wrongWindow", { letters, value: result.text, truth }, result);
};

export const answered: Check<Input> = (now, spend) => {
  spend(now.input.text.length * now.input.queries.length);
  const [answers, count] = [now.variable("answers"), queriesDone(now)];
  if (answers.length !== count) return fail("outOfStep", { length: answers.length, count });
  for (const [at, truth] of directHashes(now.input).slice(0, count).entries()) {
    if (same(answers.at(at).numbers(), truth)) continue;
    const [[left = "", right = ""] = [], [first = 0, second = 0]] = [windowsOf(now.input)[at], truth];
    return fail("wrongAnswer", { left, right, first, second, value: answers.at(at).text }, answers.at(at));
  }
  return undefined;
};
