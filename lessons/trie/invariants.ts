import { type Check, fail, type Now, same } from "gaam";
import { countsOf, type Input, listOf, nodesOf, prefixesOf, walkOf } from "./words.ts";

/** `begun` has the words whose letters have been counted, and `whole` those of them that have ended. */
function wrongNode(now: Now<Input>, begun: readonly string[], whole: readonly string[]) {
  const [nodes, owners] = [nodesOf(now), new Map<number, string>()];
  for (const prefix of prefixesOf(begun)) {
    const node = nodes.get(prefix);
    if (node === undefined) return fail("noNode", { prefix });
    const other = owners.get(node);
    if (other) return fail("sharedNode", { prefix, other }, now.variable("passing").at(node));
    owners.set(node, prefix);
    const truths = { passing: countsOf(begun, prefix).passing, ending: countsOf(whole, prefix).ending };
    for (const [name, truth] of Object.entries(truths)) {
      const slot = now.variable(name).at(node);
      const key = name === "passing" ? "wrongPassing" : "wrongEnding";
      if (slot.number !== truth) return fail(key, { prefix, held: slot.text, truth }, slot);
    }
  }
}

export const spelled: Check<Input> = (now) => {
  const { stored, prefix } = walkOf(now);
  const isThere = now.number("node") === nodesOf(now).get(prefix);
  return wrongNode(now, [...stored, prefix], stored) ?? (!isThere && fail("astray", { prefix }));
};

export const counted: Check<Input> = (now) => {
  const { stored, text } = walkOf(now);
  return wrongNode(now, [...stored, text], [...stored, text]);
};

export const answered: Check<Input> = (now) => {
  const [{ stored, text }, { result }] = [walkOf(now), now.running("look_up")];
  const truth = countsOf(stored, text);
  const isRight = same(result.numbers(), [truth.passing, truth.ending]);
  return !isRight && fail("wrongAnswer", { text, held: result.text, ...truth });
};

export function accepts({ input, result }: Now<Input>): boolean {
  const truths = listOf(input.queries).map((query) => Object.values(countsOf(listOf(input.words), query)));
  return [result, ...result.items()].every(({ kind }) => kind === "sequence") && same(result.rows(), truths);
}
