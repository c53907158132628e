import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const HELPER = fileURLToPath(new URL("../src/engine/downloads/on-demand.ts", import.meta.url));

export const LANGUAGES = readdirSync(new URL("../src/languages", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** An import of one part of any language, as an import for each. */
const spelledOut = (source) =>
  source.replace(/\bimport\(`(.*)\$\{language\}(.*)`\)/g, (_, before, after) => {
    const imports = LANGUAGES.map((name) => `${name}: () => import("${before}${name}${after}")`);
    return `({ ${imports.join(", ")} })[language]()`;
  });

/**
 * Makes every `import("…")` in Gaam's own code one that can be tried again after a dropped connection.
 *
 * It also has each file that is so imported import `kernel`, which is loaded by then. Otherwise esbuild cuts
 * the kernel into a chunk for each subset that some such file uses: dozens, which compress badly.
 */
export const onDemand = (root, ...kernel) => ({
  name: "on-demand",
  setup(builder) {
    const lazy = new Set();
    builder.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      let contents = spelledOut(source).replace(/\bimport\("([^"]+)"\)/g, (whole, name) => {
        lazy.add(resolve(dirname(path), name));
        return `onDemand(() => ${whole})`;
      });
      if (path === HELPER) return undefined;
      if (contents !== source) contents = `import { onDemand } from ${JSON.stringify(HELPER)};${contents}`;
      for (const file of lazy.has(path) ? kernel : [])
        contents = `import ${JSON.stringify(resolve(root, file))};${contents}`;
      return { contents, loader: "default" };
    });
  },
});
