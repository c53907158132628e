import type { Facts } from "../facts.ts";

export const python: Facts = {
  name: "Python",
  endings: [".py"],
  isCompiled: false,
  constants: ["None", "False", "True"],
  hasBlockScope: false,
  fillsWithAliases: true,
  strings: /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  comments: /#.*/,
  reading: /input|stdin|open|read/,
  telltale: /^\s*(def \w+\(.*\):|import \w|from \w+ import |for .* in .*:\s*$|print\()/m,
  tutorMode: /^(\d|py)/,
};
