import type { Facts } from "../facts.ts";

export const cpp: Facts = {
  name: "C++",
  endings: [".cpp", ".cc", ".cxx", ".c++"],
  isCompiled: true,
  constants: ["void", "false", "true"],
  quote: '"',
  hasBlockScope: true,
  fillsWithAliases: false,
  strings: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  comments: /\/\/.*|\/\*[\s\S]*?\*\//,
  reading: /cin|scanf|get[cs]|read|ifstream/,
  telltale: /^\s*#\s*include\s*[<"]|^\s*using namespace\b|^\s*(int|signed|void) main\s*\(/m,
  tutorMode: /^c(pp)?(_|$)/,
};
