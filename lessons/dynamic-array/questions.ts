import { type Ask, askSpot, say, upTo } from "gaam";
import { accountOf, fillOf, type Input } from "./coins.ts";

/** Before an append that finds the block full. */
export const askDearCost: Ask<Input> = (now) => {
  const { size } = fillOf(now);
  const why = (given: number) => say(given === size ? "alsoItself" : "whyDear", { size, cost: size + 1 });
  return { kind: "number", say: say("askCost"), number: size + 1, why };
};

/** Before an append that finds room: by turns, where its coin goes and what it costs. */
export const askAppend: Ask<Input> = (now) => {
  const [{ costs, needy }, { size, capacity }] = [accountOf(now), fillOf(now)];
  const [answer] = needy;
  if (costs.at(-1) !== 1 || answer === undefined) return undefined;
  if (size % 2 === 1) {
    const why = () => say("whyCheap", { used: size - 1, capacity });
    return { kind: "number", say: say("askCost"), number: 1, why };
  }
  return askSpot({
    say: say("askCoin"),
    answer,
    among: upTo(size - 1),
    why: (given) => say("hasCoin", { given }),
    tie: (given) => needy.includes(given) && say("anyWithout", { given, answer }),
  });
};
