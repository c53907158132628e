// A lesson's `lesson.ts`, bundled with all that it imports.
import { SourceMap, type SourceMapping } from "node:module";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildFailure, build } from "esbuild";
import * as v from "valibot";
import type { Lesson } from "../lesson/define.ts";
import type { BadOptions } from "../lesson/fields.ts";
import { digest } from "../system/cache.ts";
import { packageRoot } from "../system/package.ts";
import { type FilePosition, lineWith, Mistake } from "./mistake.ts";
import { onlyKeys } from "./yaml-file.ts";

export interface LessonCode {
  readonly lesson: Lesson;
  readonly bundle: string;
  /** The author's own files, with `lesson.ts` last. */
  sources(): { path: string; text: string }[];
  /** Where a field, an event or an invariant of this name is written. */
  placeOf(name: string): FilePosition;
  /** What the lesson's code threw, at the line of its own that it came from. */
  mistakeFor(thrown: unknown): Mistake;
}

const API = fileURLToPath(new URL("dist/lesson-api.js", packageRoot));

const callback = v.function("(now) => …");
const trigger = v.looseObject({ on: v.string() }, 'onCall("f")');
const occasion = { at: trigger, when: v.optional(callback) };
const anything = v.optional(v.unknown());
const byName = <Item extends v.GenericSchema>(item: Item) => v.record(v.string(), item, "{ name: … }");

/** Bundling checks no types, so the commonest slips are caught here. */
const Shape = onlyKeys({
  entry: v.string('"my_function"'),
  inputs: byName(v.looseObject({ parse: callback }, "integer({ initial: 5, min: 0, max: 9 })")),
  needs: v.optional(v.array(v.string(), '["heap"]')),
  examples: byName(v.looseObject({}, "{ n: 5 }")),
  events: byName(onlyKeys({ ...occasion, say: callback, key: anything, ask: v.optional(callback) })),
  remarks: v.optional(v.array(onlyKeys({ ...occasion, say: callback }), "[…]")),
  invariants: byName(onlyKeys({ ...occasion, check: callback })),
  ...v.entriesFromList(
    ["picture", "describe", "opening", "random", "refuse", "arguments", "accepts", "conclusion"],
    v.optional(callback),
  ),
  ...v.entriesFromList(
    ["chapter", "place", "reads", "sketch", "bug", "solver", "callTree", "induction"],
    anything,
  ),
});

async function bundled(path: string, contents: string | undefined): Promise<[code: string, map: string]> {
  try {
    const { outputFiles } = await build({
      ...(contents === undefined
        ? { entryPoints: [resolve(path)] }
        : { stdin: { contents, resolveDir: "." } }),
      absWorkingDir: process.cwd(),
      alias: { gaam: API },
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      charset: "utf8",
      write: false,
      outfile: "lesson.js",
      sourcemap: "external",
      logLevel: "silent",
      // A `tsconfig.json` near the lesson must not change what `gaam` means.
      tsconfigRaw: {},
    });
    const named = (name: string) => outputFiles.find((file) => file.path.endsWith(name))?.text ?? "";
    return [named(".js"), named(".map")];
  } catch (error) {
    const [{ location = null, text = String(error) } = {}] = (error as BuildFailure).errors ?? [];
    const reason = text.replace(/"[^"]*lesson-api\.js"/, '"gaam"');
    throw new Mistake({ path: location?.file ?? path, line: location?.line ?? 1 }, "mistake.code", {
      reason,
    });
  }
}

/** With `contents`, that is bundled in place of the file, which only takes the blame. */
export async function loadLessonCode(path: string, contents?: string): Promise<LessonCode> {
  const [bundle, mapText] = await bundled(path, contents);
  const label = `gaam-lesson-${digest(bundle)}`;
  const map = () => JSON.parse(mapText) as SourceMap["payload"];
  const isOwn = (source: string) =>
    /\.m?[jt]s$/.test(source) && !/lesson-api\.js$|node_modules.d3-/.test(source);
  const shown = (source: string) => relative(".", decodeURI(source));

  function sources(): { path: string; text: string }[] {
    const { sources: paths, sourcesContent } = map();
    return paths.flatMap((each, at) =>
      isOwn(each) ? { path: shown(each), text: sourcesContent[at] ?? "" } : [],
    );
  }

  function placeOf(name: string): FilePosition {
    const key = new RegExp(`(?<![\\w.])${name.replace(/\W/g, ".")}["']?\\s*[:,()]`);
    const source = sources().findLast(({ text }) => key.test(text));
    return source ? { path: source.path, line: lineWith(source.text, key) } : { path, line: 1 };
  }

  function mistakeFor(thrown: unknown): Mistake {
    const frames = String((thrown as Error)?.stack).matchAll(new RegExp(`${label}:(\\d+):(\\d+)`, "g"));
    const lookup = new SourceMap(map());
    const origin = Array.from(
      frames,
      ([, line, column]) => lookup.findEntry(Number(line) - 1, Number(column) - 1) as SourceMapping,
    ).find(({ originalSource = "" }) => isOwn(originalSource));
    const place = origin
      ? { path: shown(origin.originalSource), line: origin.originalLine + 1 }
      : { path, line: 1 };
    const { missing, bounds } = ((thrown as Error)?.cause ?? {}) as BadOptions;
    const [, name] = /^ReferenceError: (\S+) is not defined/.exec(String(thrown)) ?? [];
    if (missing) return new Mistake(place, "mistake.missingKey", { name: missing });
    if (bounds) return new Mistake(place, "mistake.bounds", bounds);
    if (name) return new Mistake(place, "mistake.import", { name });
    return new Mistake(place, "mistake.threw", { reason: String(thrown) });
  }

  const module = `data:text/javascript,${encodeURIComponent(`${bundle}\n//# sourceURL=${label}`)}`;
  const { default: lesson } = await import(module).catch((error) => {
    throw mistakeFor(error);
  });
  if (!lesson?.events) throw new Mistake({ path, line: 1 }, "mistake.noExport");
  const [issue] = v.safeParse(Shape, lesson).issues ?? [];
  if (issue) throw Mistake.of(issue, (keys) => placeOf(`${keys[1] ?? keys[0]}`));
  return { lesson, bundle, sources, placeOf, mistakeFor };
}
