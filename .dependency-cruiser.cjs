/** What each folder of src/ may import, besides itself. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  trace: [],
  scene: [],
  locale: [],
  solve: ["scene", "locale"],
  record: ["trace"],
  views: ["trace", "scene", "locale"],
  lesson: ["trace", "views", "scene", "locale"],
  pictures: ["trace", "views", "scene"],
  run: ["article", "pictures", "record", "lesson", "trace", "views", "scene", "locale"],
  article: ["scene", "locale"],
  print: ["article", "run", "record", "lesson", "trace", "scene", "locale"],
  offline: ["record"],
  book: ["article", "run", "record", "lesson", "trace", "locale"],
  check: ["site", "book", "article", "run", "lesson", "trace", "locale"],
  player: ["offline", "solve", "print", "run", "article", "pictures", "record", "trace", "scene", "locale"],
  site: [
    "book",
    "offline",
    "print",
    "player",
    "article",
    "run",
    "record",
    "lesson",
    "trace",
    "views",
    "scene",
    "locale",
  ],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-imports`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: {
        path: "^(src|lessons)/",
        pathNot: [`^src/(${[folder, ...allowed].join("|")})/`, "^src/random\\.ts$"],
      },
    })),
    {
      name: "lessons-use-the-public-api",
      severity: "error",
      from: { path: "^lessons/([^/]+)/" },
      to: { pathNot: ["^lessons/$1/", "^src/index\\.ts$"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
