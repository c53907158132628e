// Makes an input from a format: at random, or as like an earlier one as the format allows. So a change to
// one number, such as a count, always gives a valid input.
import { DEFAULT_LIMITS } from "../../engine/limits.ts";
import { type MessageKey, Refusal } from "../../locale/messages.ts";
import type { Values } from "../../locale/phrase.ts";
import { type Edge, edgeBounds, randomEdges, validEdges } from "./edges.ts";
import { LargestMood, Mood, nearest } from "./mood.ts";
import type { Format, Item, Range, Statement } from "./parse.ts";

/** One number that was chosen. */
export interface Choice {
  readonly value: bigint;
  /** The one nearest to 0 that it could have been. */
  readonly plainest: bigint;
  readonly isCount: boolean;
  /** What it was chosen for. */
  readonly site: object;
}

type Part = Choice | readonly Part[];

export interface Drawn {
  readonly text: string;
  readonly parts: readonly Part[];
  readonly choices: readonly Choice[];
  /** Its largest count. */
  readonly size: number;
}

export interface Change {
  readonly values: ReadonlyMap<Choice, bigint>;
  /** Takes items out of every list that `count` counts. With `renumbers`, the numbers of later items move down. */
  readonly cut?: {
    readonly count: Choice;
    readonly at: number;
    readonly length: number;
    readonly renumbers: boolean;
  };
}

/** This draw's numbers break a rule of the format. */
class Unmet extends Refusal {}

interface Bound {
  readonly value: bigint;
  readonly isCut: boolean;
}
type Scope = Map<string, Bound>;
type Count = { readonly length: number; readonly isCut: boolean; readonly part: Choice };

const MOST_ITEMS = DEFAULT_LIMITS.stdinBytes / 10;
const ATTEMPTS = 400;
const RETRIES = 20;
/** However many times a block is repeated, its counts may be this large. */
const LEAST_SIZE = 12;

const listIn = (part: Part | undefined): readonly Part[] => (Array.isArray(part) ? part : []);
const choiceIn = (part: Part | undefined) => (Array.isArray(part) ? undefined : (part as Choice | undefined));
const inOrder = (a: Choice, b: Choice) => Number(a.value - b.value);

class Drawing {
  private readonly lines: string[] = [];
  private readonly choices: Choice[] = [];
  private size = 0;
  private items = 0;
  private retries = 0;

  constructor(
    private readonly mood: Mood | undefined,
    private readonly change: Change = { values: new Map() },
  ) {}

  draw(format: Format, hints: readonly Part[]): Drawn {
    const parts = this.block(format, hints, new Map());
    const { lines, choices, size } = this;
    return { text: lines.map((line) => `${line}\n`).join(""), parts, choices, size };
  }

  private block(format: Format, hints: readonly Part[], around: Scope): Part[] {
    const scope = new Map(around);
    return format.map((statement, at) => this.statement(statement, listIn(hints[at]), scope));
  }

  /** One unlucky pass of a `repeat` is drawn again, or a long one would hardly ever be met. */
  private metBlock(format: Format, hints: readonly Part[], around: Scope): Part[] {
    const [lines, choices, items] = [this.lines.length, this.choices.length, this.items];
    for (;;) {
      try {
        return this.block(format, hints, around);
      } catch (error) {
        if (!this.mood || this.items > MOST_ITEMS || ++this.retries > RETRIES + choices) throw error;
        [this.lines.length, this.choices.length, this.items] = [lines, choices, items];
      }
    }
  }

  private statement(statement: Statement, hints: readonly Part[], scope: Scope): Part[] {
    const { mood } = this;
    if (statement.kind === "graph") return this.graph(statement, hints, scope);
    if (statement.kind === "line") {
      const words: string[] = [];
      const parts = statement.items.map((item, at) => this.item(item, listIn(hints[at]), scope, words));
      this.lines.push(words.filter(Boolean).join(" "));
      return parts;
    }
    if (statement.kind === "either") {
      const { options } = statement;
      const choice = this.index(statement, options.length, hints[0], () => mood?.below(options.length));
      const kept = choice.value === choiceIn(hints[0])?.value ? listIn(hints[1]) : [];
      return [choice, this.statement(options[Number(choice.value)] as Statement, kept, new Map(scope))];
    }
    const count = this.count(statement.kind === "grid" ? statement.rows : statement.count, hints[0], scope);
    if (statement.kind === "grid") {
      const width = this.count(statement.row.count, hints[2], scope, count.length);
      const rows = this.list(count, hints[1], (hint) => {
        const letters = this.letters(statement.row, width, hint);
        this.lines.push(letters.map(({ value }) => statement.row.letters[Number(value)]).join(""));
        return letters;
      });
      return [count.part, rows, width.part];
    }
    const size = mood?.size ?? 0;
    if (mood) mood.size = Math.max(Math.min(size, LEAST_SIZE), Math.floor(size / count.length));
    const within = new Map(scope);
    const blocks = this.list(count, hints[1], (hint, at) => {
      if (statement.index) within.set(statement.index, { value: BigInt(at + 1), isCut: false });
      return this.metBlock(statement.body, listIn(hint), within);
    });
    if (mood) mood.size = size;
    return [count.part, blocks];
  }

  private item(item: Item, hints: readonly Part[], scope: Scope, words: string[]): Part[] {
    if (item.kind === "text") {
      words.push(item.text);
      return [];
    }
    if (item.kind === "number") {
      const choice = this.number(item.range, hints[0], scope);
      words.push(`${choice.value}`);
      return [choice];
    }
    const count = this.count(item.count, hints[0], scope);
    if (item.kind === "word") {
      const letters = this.letters(item, count, hints[1]);
      words.push(letters.map(({ value }) => item.letters[Number(value)]).join(""));
      return [count.part, letters];
    }
    const row =
      item.kind === "row" ? this.row(item, count, hints[1], scope) : this.order(item, count, hints[1]);
    words.push(row.map(({ value }) => value).join(" "));
    return [count.part, row];
  }

  private row(
    item: Extract<Item, { kind: "row" }>,
    count: Count,
    hints: Part | undefined,
    scope: Scope,
  ): Choice[] {
    const { range, isDistinct, isSorted, isReversed } = item;
    if (count.length === 0) return [];
    const [low, high] = this.bounds(range, scope);
    if (isDistinct && high - low + 1n < count.length)
      throw unmet("format.distinct", range, { count: `${count.length}`, range: `${low}..${high}` });
    // Each used number leads to a later one that may be free.
    const after = new Map<bigint, bigint>();
    const free = (wanted: bigint) => {
      const passed: bigint[] = [];
      let value = wanted;
      for (; after.has(value); value = after.get(value) as bigint) passed.push(value);
      for (const each of [...passed, value]) after.set(each, value < high ? value + 1n : low);
      return value;
    };
    const row = this.list(count, hints, (hint) =>
      this.number(range, hint, scope, isDistinct ? free : undefined),
    );
    if (isSorted) row.sort(inOrder);
    return isReversed ? row.reverse() : row;
  }

  /** The numbers from 1, in the order that the hints are in. */
  private order(site: object, count: Count, hints: Part | undefined): Choice[] {
    const shuffled = this.mood?.shuffled(count.length);
    const wanted = this.list(
      count,
      hints,
      (hint, at) => shuffled?.[at] ?? Number(this.wanted(hint) ?? at + 1),
    );
    const places = [...wanted.keys()].sort((a, b) => (wanted[a] as number) - (wanted[b] as number) || b - a);
    const order: Choice[] = Array(count.length);
    for (const [rank, at] of places.entries()) order[at] = this.chosen(site, BigInt(rank + 1), 1n);
    return order;
  }

  private letters(item: Extract<Item, { kind: "word" }>, count: Count, hints: Part | undefined): Choice[] {
    const { length } = item.letters;
    return this.list(count, hints, (hint) =>
      this.index(item, length, hint, () => this.mood?.letter(item, length)),
    );
  }

  private graph(graph: Extract<Statement, { kind: "graph" }>, hints: readonly Part[], scope: Scope): Part[] {
    const { words, weights } = graph;
    const vertices = this.count(graph.vertices, hints[0], scope);
    const [fewest, most] = edgeBounds(vertices.length, words);
    const edges = graph.edges
      ? this.count(graph.edges, hints[1], scope)
      : { ...vertices, length: fewest, isCut: false };
    if (edges.length < fewest || edges.length > most)
      throw unmet("format.graph", graph.vertices, { vertices: vertices.length, edges: edges.length });
    const order = words.has("directed") && words.has("acyclic") ? this.order(words, vertices, hints[2]) : [];
    const shape = {
      vertices: vertices.length,
      edges: edges.length,
      words,
      ranks: order.map(({ value }) => Number(value)),
    };
    const given = this.afterCut(listIn(hints[3]), edges.isCut).map(listIn);
    const { at = 0, length = 0 } = (vertices.isCut && this.change.cut) || {};
    // A vertex that is cut out leaves its edges to the one before it.
    const endOf = (hint: Part | undefined) => {
      const end = Math.max(0, Number(this.wanted(hint) ?? 0));
      return end >= at + length ? end - length : Math.max(0, Math.min(end, at - 1));
    };
    const offered: Edge[] = this.mood
      ? randomEdges(shape, this.mood)
      : given.map(([from, to]) => ({ from: endOf(from), to: endOf(to) }));
    const parts = validEdges(shape, offered).map((edge) => {
      const ends = [edge.from, edge.to].map((end) => this.chosen(graph, BigInt(end), 0n));
      const weight = weights ? [this.number(weights, given[edge.given ?? -1]?.[2], scope)] : [];
      this.lines.push([edge.from + 1, edge.to + 1, ...weight.map(({ value }) => value)].join(" "));
      return [...ends, ...weight];
    });
    return [vertices.part, edges.part, order, parts];
  }

  private list<T>(
    count: Count,
    hints: Part | undefined,
    make: (hint: Part | undefined, at: number) => T,
  ): T[] {
    const kept = this.afterCut(listIn(hints), count.isCut);
    return Array.from({ length: count.length }, (_, at) => make(kept[at], at));
  }

  private afterCut(hints: readonly Part[], isCut: boolean): readonly Part[] {
    const { cut } = this.change;
    return isCut && cut ? hints.toSpliced(cut.at, cut.length) : hints;
  }

  /** `times` is how many lists it counts. */
  private count(range: Range, hint: Part | undefined, scope: Scope, times = 1): Count {
    const part = this.number(range, hint, scope);
    const length = Number(part.value);
    if (length < 0) throw unmet("format.negative", range, { count: `${length}` });
    this.items += length * times;
    if (this.items > MOST_ITEMS) throw unmet("format.large", range, { limit: MOST_ITEMS });
    this.size = Math.max(this.size, length);
    return { length, part, isCut: this.isCut(range, hint, scope) };
  }

  private isCut({ low, high }: Range, hint: Part | undefined, scope: Scope): boolean {
    if (hint && hint === this.change.cut?.count) return true;
    return low === high && low.names.some((name) => scope.get(name)?.isCut);
  }

  private number(
    range: Range,
    hint: Part | undefined,
    scope: Scope,
    free?: (value: bigint) => bigint,
  ): Choice {
    const { mood, change } = this;
    const [low, high] = this.bounds(range, scope);
    let value =
      this.wanted(hint) ?? (range.isCount ? mood?.count(low, high) : mood?.number(range, low, high)) ?? 0n;
    const { cut } = change;
    if (
      cut?.renumbers &&
      !range.isCount &&
      value > cut.at &&
      range.high.names.some((name) => scope.get(name)?.isCut)
    )
      value -= BigInt(cut.length);
    value = nearest(value, low, high);
    const choice = this.chosen(range, free?.(value) ?? value, nearest(0n, low, high), range.isCount);
    if (range.name) scope.set(range.name, { value: choice.value, isCut: this.isCut(range, hint, scope) });
    return choice;
  }

  private index(
    site: object,
    count: number,
    hint: Part | undefined,
    random: () => number | undefined,
  ): Choice {
    return this.chosen(site, nearest(this.wanted(hint) ?? BigInt(random() ?? 0), 0n, BigInt(count - 1)), 0n);
  }

  private wanted(hint: Part | undefined): bigint | undefined {
    const choice = choiceIn(hint);
    return choice && (this.change.values.get(choice) ?? choice.value);
  }

  private chosen(site: object, value: bigint, plainest: bigint, isCount = false): Choice {
    const choice = { site, value, plainest, isCount };
    this.choices.push(choice);
    return choice;
  }

  private bounds(range: Range, scope: Scope): [bigint, bigint] {
    const of = (name: string) => (scope.get(name) as Bound).value;
    let bounds: [bigint, bigint];
    try {
      bounds = [range.low.value(of), range.high.value(of)];
    } catch {
      throw unmet("format.arithmetic", range);
    }
    if (bounds[0] > bounds[1]) throw unmet("format.range", range, { range: bounds.join("..") });
    return bounds;
  }
}

const unmet = (key: MessageKey, { line }: Range, values: Values = {}) => new Unmet(key, { line, ...values });

/** A random input. If none can be found, throws why the first try failed. */
export function drawInput(format: Format, seed: number, size: number, reach?: bigint): Drawn {
  let [first, large]: [Unmet | undefined, number] = [undefined, 0];
  // Some formats can be met only at a larger size than was asked for, and some only at a smaller.
  for (let attempt = 0; attempt < ATTEMPTS && large < 3; attempt++) {
    const other = attempt % 2 === 0 ? size + Math.floor(1.03 ** attempt) - 1 : attempt % (size + 1);
    const wanted = large > 0 ? Math.floor(size ** (0.5 / large)) : other;
    const mood = new Mood(
      seed + attempt * 0x9e3779b1 * 7,
      wanted,
      attempt < ATTEMPTS / 4 ? reach : undefined,
    );
    try {
      return new Drawing(mood).draw(format, []);
    } catch (error) {
      if (!(error instanceof Unmet)) throw error;
      first ??= error;
      large += Number(error.key === "format.large");
    }
  }
  throw first;
}

/** An input with every count at its most, and the other numbers spread evenly. */
export const drawLargest = (format: Format, seed: number): Drawn =>
  new Drawing(new LargestMood(seed, 0, undefined)).draw(format, []);

function ifMet(draw: () => Drawn): Drawn | undefined {
  try {
    return draw();
  } catch (error) {
    if (error instanceof Unmet) return undefined;
    throw error;
  }
}

/** Each gives nothing if its numbers break a rule of the format. */
export const changedInput = (format: Format, { parts }: Drawn, change: Change): Drawn | undefined =>
  ifMet(() => new Drawing(undefined, change).draw(format, parts));
export const drawnOnce = (format: Format, seed: number, size: number): Drawn | undefined =>
  ifMet(() => new Drawing(new Mood(seed, size, undefined)).draw(format, []));
