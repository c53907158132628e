import {
  around,
  type Cell,
  centreOf,
  type Look,
  type Now,
  type Picture,
  type PictureContext,
  row,
  Sheet,
  stacked,
  trie,
} from "gaam";
import { spotOf } from "./events.ts";
import { type Input, listOf, nodesOf, walkOf } from "./words.ts";

const [NODE, BADGE] = [32, 21];

const isWalking = (now: Now<Input>) => (now.frame("insert") ?? now.frame("look_up")) !== undefined;

/** Each node has its `passing` inside, and beside it its `ending`, unless that is 0. */
function letterTree(now: Now<Input>, { cellOf, blames }: PictureContext): Sheet {
  const [nodes, { passing, ending }] = [nodesOf(now), now.variables("passing", "ending")];
  const read = isWalking(now) ? walkOf(now).prefix : undefined;
  const here = [...nodes.keys()].findLast((prefix) => read?.startsWith(prefix));
  function styleOf(prefix: string) {
    const node = nodes.get(prefix);
    if (node === undefined) return undefined;
    const [slot, isOnPath] = [passing.at(node), read?.startsWith(prefix)];
    const look: Look = blames(slot) ? "bad" : prefix === here ? "now" : "plain";
    const edge = { look: isOnPath ? "now" : "plain" } as const;
    return { ...(prefix ? cellOf(slot) : { text: "" }), look, edge, name: spotOf(prefix) };
  }
  const sheet = trie(listOf(now.input.words), styleOf, { size: NODE, pitch: 84, below: 2 });
  for (const [prefix, node] of nodes) {
    const [slot, { x, y }] = [ending.at(node), centreOf(sheet.boxOf(`"${prefix}"`))];
    if (!slot.number && !blames(slot)) continue;
    const box = around({ x: x + (NODE + BADGE) / 2 + 2, y }, BADGE);
    sheet.cell(`ending:${prefix}`, box, { ...cellOf(slot), fill: "group0" }, 14);
  }
  return sheet;
}

/** The word in hand, letter by letter. A letter that a query finds no edge for is crossed. */
function letters(now: Now<Input>, capacity: number): Sheet {
  const { text, prefix, isQuery } = walkOf(now);
  const cells = [...(isWalking(now) ? text : "")].map((letter, at): Cell => {
    const look = at === prefix.length - 1 ? "now" : at < prefix.length ? "done" : "plain";
    const isMissing = isQuery && look === "now" && !nodesOf(now).has(prefix);
    return { text: isMissing ? `${letter}×` : letter, look };
  });
  return row(cells, { name: "", capacity, characters: 2 });
}

export const picture: Picture<Input> = (now, context) => {
  const [words, queries] = [listOf(now.input.words), listOf(now.input.queries)];
  const longest = Math.max(1, ...[...words, ...queries].map(({ length }) => length));
  const lineOf = (name: string, cells: readonly Cell[]) =>
    row(cells, { name: name.padEnd(7), capacity: cells.length, characters: Math.max(4, longest) });
  function inTurn(texts: readonly string[], name: string): Cell[] {
    const { length } = now.calls(name);
    const current = now.frame(name) ? length - 1 : -1;
    return texts.map((text, at) => ({ text, look: at === current ? "now" : at < length ? "done" : "plain" }));
  }
  const calls = now.calls("look_up");
  const answers = queries.map((_, at): Cell => {
    const result = calls[at]?.result;
    return result?.isSet ? { text: result.texts().join(","), look: "plain" } : { text: "", look: "blank" };
  });
  const lists = new Sheet()
    .put(lineOf("words", inTurn(words, "insert")))
    .put(lineOf("queries", inTurn(queries, "look_up")))
    .put(lineOf("answers", answers));
  const counts = [...nodesOf(now)]
    .slice(1)
    .map(([prefix, node]) => [
      prefix,
      ...["passing", "ending"].map((name) => now.variable(name).at(node).text),
    ]);
  return {
    ...stacked([letterTree(now, context), letters(now, longest), lists], 10),
    tables: [[["", "passing", "ending"], ...counts], ...lists.tables],
  };
};
