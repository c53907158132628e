import { defineLesson, onLastStep, say, text, upTo } from "gaam";
import { events, remarks } from "./events.ts";
import { accepts, answered, counted, spelled } from "./invariants.ts";
import { picture } from "./picture.ts";
import { type Input, listOf, refuse, STORED } from "./words.ts";

/** Real words that share their beginnings. */
const STOCK = listOf("an and ant art be bee bed bet car card care cat do dog dot");

/** Words, on one line or several. */
function wordList(initial: string): ReturnType<typeof text> {
  const line = text({ initial, maxLength: 80 });
  return { ...line, kind: "list", parse: (typed, others) => line.parse(typed.replace(/\s+/g, " "), others) };
}

export default defineLesson<Input>({
  needs: ["tree-traversal"],
  entry: "solve",
  reads: ["child", "passing", "ending", "node"],
  inputs: {
    words: wordList("tea ten to team in tea"),
    queries: wordList("te tea ink"),
  },
  refuse,
  arguments: ({ words, queries }) => [listOf(words), listOf(queries)],
  examples: {
    nested: { words: "a an ant ants", queries: "a ant antler" },
    apart: { words: "cat bat hat", queries: "at ba" },
    repeated: { words: "go go go", queries: "g go" },
    empty: { words: "", queries: "a" },
  },
  random(pick) {
    const first = pick(0, STOCK.length - 7);
    const word = () => STOCK[first + pick(0, 6)] ?? "";
    const words = upTo(5).map(word);
    return { words: words.join(" "), queries: [words[0]?.slice(0, -1), word(), word()].join(" ") };
  },
  describe: ({ words, queries }) =>
    say("input", { count: listOf(words).length, asked: listOf(queries).length }),
  opening({ queries }) {
    const [text] = listOf(queries);
    return text ? say("opening", { text }) : say("openingBare");
  },
  picture,
  events,
  remarks,
  invariants: {
    spelled: { at: STORED, check: spelled },
    counted: { at: onLastStep("insert"), check: counted },
    answered: { at: onLastStep("look_up"), check: answered },
  },
  accepts,
  bug: {
    python: ["\n        ending[node] += 1", "\n            ending[node] += 1"],
    cpp: ["    }\n    ending[node]++;", "        ending[node]++;\n    }"],
  },
  callTree: { labels: { solve: () => "solve" } },
});
