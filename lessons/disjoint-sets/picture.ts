import {
  array,
  indexedTable,
  type Look,
  type Now,
  oncePerRun,
  onWrite,
  type Picture,
  type PictureContext,
  Sheet,
  stacked,
  type TreeBranch,
  trees,
  upTo,
} from "gaam";
import { ASK, type Input } from "./groups.ts";
import { climb, rootOf, turnOf } from "./turns.ts";

const [ACROSS, CHIP] = [5, { width: 82, height: 52 }];

const levelsOf = oncePerRun((now: Now<Input>) => {
  const forests = now.stepsOf(onWrite("parent")).map((step) => now.asOf(step).variable("parent"));
  const ways = forests.flatMap((parent) => upTo(now.input.n).map((item) => climb(parent, item)));
  return Math.max(2, ...ways.map((way) => way.length));
});

/** The operations, with each question's answer under it once that is known. */
function agenda(now: Now<Input>, { text, blames }: PictureContext): Sheet {
  const [{ operations }, answers] = [now.input, now.variable("answers").items()];
  const current = now.finished ? operations.length : turnOf(now).index;
  const [columns, rows] = [Math.min(ACROSS, operations.length), Math.ceil(operations.length / ACROSS)];
  const sheet = new Sheet(columns * CHIP.width, rows * CHIP.height);
  for (const [at, [kind, u, v]] of operations.entries()) {
    const [x, y] = [(at % ACROSS) * CHIP.width, Math.floor(at / ACROSS) * CHIP.height];
    const [box, answer] = [{ x, y, width: CHIP.width - 4, height: 26 }, kind === ASK && answers.shift()];
    const look = at < current ? "done" : at === current ? "now" : "plain";
    sheet.cell(`operation${at}`, box, { text: `${kind === ASK ? "ask" : "join"} ${u} ${v}`, look }, 14);
    if (!answer) continue;
    const tone = blames(answer) ? "bad" : "ink";
    sheet.words(x + box.width / 2, y + 35, text(answer.boolean ? "yes" : "no"), tone);
  }
  return sheet;
}

function forestOf(now: Now<Input>, { blames }: PictureContext): Sheet {
  const [items, parent, { start, index }] = [upTo(now.input.n), now.variable("parent"), turnOf(now)];
  const isAtWork = index >= 0 && !now.finished;
  const climbed = now.calls("find").flatMap((call) => (call.calledAt >= start ? call.values("x").x : []));
  // In Python, `a` and `b` are the last operation's until they are found again.
  const pointsAt = (name: string, item: number) =>
    now.number(name) === item && now.variable(name).isNewerThan(start);

  function lookOf(item: number): Look {
    if (blames(parent.at(item))) return "bad";
    if (isAtWork && !parent.at(item).equals(parent.at(item).asOf(start))) return "now";
    return isAtWork && climbed.includes(item) ? "read" : "plain";
  }

  // An item whose way up is broken stands alone.
  const above = items.map((item) => {
    const root = rootOf(parent, item);
    return parent.at(root).number === root && root < items.length ? climb(parent, item)[1] : undefined;
  });
  const under = (top?: number) => items.filter((item) => above[item] === top).map(branch);
  function branch(item: number): TreeBranch {
    const [text, look, slot] = [`${item}`, lookOf(item), parent.at(item)];
    const isTagged = isAtWork && above[item] === undefined;
    const tag = ["a", "b"].filter((name) => isTagged && pointsAt(name, item)).join(",");
    const edge = { look: look === "bad" ? "plain" : look } as const;
    return { id: `item${item}`, text, name: text, look, slot, tag, edge, children: under(item) };
  }
  const room = { leaves: items.length, levels: levelsOf(now), pitch: 46, level: 58, above: 20 };
  return trees(under(), { ...room, pointsUp: true });
}

export const picture: Picture<Input> = (now, context) => {
  const { parent, sizes } = now.variables("parent", "sizes");
  const rowOf = (name: "parent" | "sizes") =>
    array(
      upTo(now.input.n).map((item) => {
        const slot = now.variable(name).at(item);
        const isStale = name === "sizes" && parent.at(item).number !== item;
        return slot.isSet ? context.cellOf(slot, isStale ? "blank" : "plain") : { text: "", look: "blank" };
      }),
      { name, indent: 68, pitch: 40, indexes: name === "parent", spot: () => undefined },
    );
  const arrays = stacked([rowOf("parent"), rowOf("sizes")], 2);
  return {
    ...stacked([agenda(now, context), forestOf(now, context), arrays], 10),
    tables: [indexedTable({ parent: parent.texts(), sizes: sizes.texts() })],
  };
};
