export const input = {
  input: "Input",
  examples: "Examples",
  random: "Random",
  "input.integer": "`{name}` must be a whole number from {min} to {max}, not `{typed}`.",
  "input.empty": "`{name}` is empty. It takes a whole number from {min} to {max}.",
  "input.unknown": "There is no input called `{name}`. The inputs are `{names}`.",
  "input.twice": "`{name}` is given twice.",
  "input.edge":
    "`{name}`: edge {position}, `{typed}`, must be three whole numbers: two vertices and a weight, as in `0 1 4`. Separate edges with commas or new lines.",
  "input.vertex": "`{name}`: in edge {position}, `{typed}`, each vertex must be from {min} to {max}.",
  "input.weight": "`{name}`: edge {position}, `{typed}`, needs a weight from {min} to {max}.",
  "input.negative":
    "`{name}`: edge {position}, `{typed}`, has a negative weight. Weights must be from {min} to {max}.",
  "input.edges": "`{name}` takes at most {max} edges, not {count}.",
  "input.pair":
    "`{name}`: edge {position}, `{typed}`, must be two vertices, as in `0 1`. Separate edges with commas or new lines.",
  "input.header":
    "`{name}`: taken as `n m`, the first line promises {promised} {promised|edge|edges}, but the rest has {count}. If it is an edge, give it a weight.",
  "input.vertices": "`{name}` takes from 1 to {max} vertices, not {count}.",
  "input.renumbered": "Your vertices count from 1. The listing counts from 0, so each is one less here.",
  "input.item": "`{name}`: item {position}, `{typed}`, must be a whole number from {min} to {max}.",
  "input.items": "`{name}` takes from {min} to {max} numbers, not {count}.",
  "input.rows":
    "`{name}` takes from {min} to {max} rows, not {count}. Separate them with commas or new lines.",
  "input.rowWidth":
    "`{name}`: row {position}, `{typed}`, must have {width} numbers. Separate rows with commas or new lines.",
  "input.rowItem": "`{name}`: row {position}, `{typed}`, may hold only whole numbers from {min} to {max}.",
  "input.letter": "`{name}` may hold only Latin letters, digits and `_`, not `{typed}`.",
  "input.control": "`{name}` must be one line of text, with no `{typed}`.",
  "input.letters": "`{name}` takes from {min} to {max} characters, not {count}.",
  "input.premise": "`{name}`: {reason}",
  "input.seed": "`{name}` takes a seed, a whole number from 0 to {max}, not `{typed}`.",
  "input.step": "`{name}` must be a step number from 1, or `last`, not `{typed}`.",
  "input.choice": "`{name}` must be one of `{choices}`, not `{typed}`.",
  "input.contest": "Read as a contest's input, `{form}`: {n} {n|vertex|vertices} and {m} {m|edge|edges}.",
  "input.list": "Read as a plain list of {m} {m|edge|edges}, with vertices counted from 0.",
  "input.noStart": "This lesson has no start vertex, so `s` is left out.",
  "input.start": "`{name}`: the start vertex must be from {min} to {max}, not {s}.",
  "input.lone":
    "`{name}`: the line `{typed}` is neither an edge nor a vertex that has none, and the counts do not fit a contest's `n m`. Check them, or remove that line.",
  "input.ambiguous": "`{name}` can be read in more than one way. Which do you mean?",
  "input.reading": "- {how} For this, write `{typed}`",
};
