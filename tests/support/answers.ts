// Whether an answer is right, by none of a lesson's own code. It must be as good as the listing's, and valid.

/** A Python value as JSON would have it, or nothing if it is not plain data. */
export function dataOf(text) {
  const words = { True: "true", False: "false", None: "null", inf: "1e999" };
  const json = text
    .replace(/,\)/g, ")")
    .replace(
      /[()']|\b(True|False|None|inf)\b/g,
      (piece) => words[piece] ?? { "(": "[", ")": "]", "'": '"' }[piece],
    );
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const spelt = (value) =>
  JSON.stringify(value, (_, each) => (each === Number.POSITIVE_INFINITY ? "inf" : each));
const isList = (value, length = value?.length) => Array.isArray(value) && value.length === length;
const isIndex = (at, length) => Number.isInteger(at) && at >= 0 && at < length;
const areDistinct = (items) => new Set(items).size === items.length;
const everyPair = (items, holds) => items.every((a, i) => items.every((b, j) => i >= j || holds(a, b)));

function applied(a, b, edits) {
  let [i, j] = [0, 0];
  for (const edit of edits) {
    if (!"KRDI".includes(edit) || (edit === "K" && a[i] !== b[j])) return false;
    if (edit !== "I") i++;
    if (edit !== "D") j++;
  }
  return i === a.length && j === b.length;
}

function isForest(n, pairs) {
  let colours = Array.from({ length: n }, (_, vertex) => vertex);
  return pairs.every(([u, v]) => {
    const [from, to] = [colours[u], colours[v]];
    colours = colours.map((colour) => (colour === from ? to : colour));
    return from !== to;
  });
}

/** For the lessons that have several right answers: the entry's arguments, the answer, and the listing's. */
const CHECKS = {
  dfs([n, edges], given, own) {
    if (!isList(given, 2) || !given.every((part) => isList(part) && areDistinct(part))) return false;
    const [order, cycle] = given;
    const isEdge = (u, v) => edges.some(([a, b]) => a === u && b === v);
    if (own[1].length > 0)
      return (
        order.length === 0 &&
        cycle.length > 0 &&
        cycle.every((u, at) => isEdge(u, cycle[(at + 1) % cycle.length]))
      );
    return (
      cycle.length === 0 &&
      order.length === n &&
      order.every((v) => isIndex(v, n)) &&
      everyPair(order, (u, v) => !isEdge(v, u))
    );
  },
  "edit-distance": ([a, b], given, [least]) =>
    isList(given, 2) &&
    given[0] === least &&
    typeof given[1] === "string" &&
    applied(a, b, given[1]) &&
    given[1].replaceAll("K", "").length === least,
  huffman([values], codes, own) {
    const bits = (each) => sum(each.map((code, at) => code.length * values[at]));
    const areBinary =
      isList(codes, values.length) && codes.every((code) => typeof code === "string" && /^[01]*$/.test(code));
    return (
      areBinary &&
      bits(codes) === bits(own) &&
      everyPair(codes, (a, b) => !a.startsWith(b) && !b.startsWith(a))
    );
  },
  "interval-scheduling": ([intervals], given, own) =>
    isList(given, own.length) &&
    given.every((each) => intervals.map(spelt).includes(spelt(each))) &&
    everyPair(given, (a, b) => a[1] <= b[0] || b[1] <= a[0]),
  knapsack([items, capacity], given, [most]) {
    if (!isList(given, 2) || !isList(given[1]) || !given[1].every((at) => isIndex(at - 1, items.length)))
      return false;
    const total = (column) => sum(given[1].map((at) => items[at - 1][column]));
    return given[0] === most && areDistinct(given[1]) && total(0) <= capacity && total(1) === most;
  },
  kruskal([n, edges], given, [least, own]) {
    if (!isList(given, 2) || !isList(given[1], own.length) || !given[1].every((pair) => isList(pair, 2)))
      return false;
    const weightOf = (pair) =>
      Math.min(
        ...edges
          .filter(([, u, v]) => [spelt([u, v]), spelt([v, u])].includes(spelt(pair)))
          .map(([weight]) => weight),
      );
    return given[0] === least && sum(given[1].map(weightOf)) === least && isForest(n, given[1]);
  },
  lis: ([values], given, own) =>
    isList(given, own.length) &&
    everyPair(given, (a, b) => a < b) &&
    given.reduce((from, value) => values.indexOf(value, from) + 1 || Number.POSITIVE_INFINITY, 0) <=
      values.length,
  "max-subarray": ([values], given, [best]) =>
    isList(given, 3) &&
    given[0] === best &&
    isIndex(given[2], values.length + 1) &&
    isIndex(given[1], given[2] + 1) &&
    sum(values.slice(given[1], given[2])) === best,
  "n-queens": (_, given, own) =>
    isList(given) && spelt(given.map(spelt).sort()) === spelt(own.map(spelt).sort()),
  "two-pointers": ([values, target], given, own) =>
    isList(given, own.length) &&
    (own.length === 0 ||
      (areDistinct(given) &&
        given.every((at) => isIndex(at, values.length)) &&
        values[given[0]] + values[given[1]] === target)),
};

/** `given` and `own` are as Python prints them, for the same `call`. */
export function isRightAnswer(slug, call, given, own) {
  if (given === own) return true;
  // Such numbers would be rounded.
  if (/\d{16}/.test(own)) return false;
  const check = CHECKS[slug] ?? ((_, a, b) => spelt(a) === spelt(b));
  return check(JSON.parse(`[${call.slice(call.indexOf("(") + 1, -1)}]`), dataOf(given), dataOf(own));
}

/** Values that are one slip away from this one, as Python would be given them. */
export function slipsOf(value) {
  const slips = (each) => {
    if (typeof each === "boolean") return [!each, null];
    if (typeof each === "string") return [`${each}0`, each.slice(1), [...each].reverse().join(""), null];
    if (!Array.isArray(each)) return Number.isFinite(each) ? [each + 1, each - 1, null] : [0];
    const inner = [...new Set([0, each.length - 1])]
      .filter((at) => at in each)
      .flatMap((at) => slips(each[at]).map((slip) => each.with(at, slip)));
    return [...inner, each.slice(1), [...each, each[0] ?? 0], each.toReversed(), null];
  };
  const words = { true: "True", false: "False", null: "None", '"inf"': "1e999" };
  return [...new Set(slips(value).map(spelt))].map((text) =>
    text.replace(/true|false|null|"inf"/g, (word) => words[word]),
  );
}
