import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const HELPER = fileURLToPath(new URL("../src/engine/downloads/on-demand.ts", import.meta.url));

/** Makes every `import("…")` in Gaam's own code one that can be tried again after a dropped connection. */
export const retriedImports = {
  name: "retried-imports",
  setup(builder) {
    builder.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const wrapped = source.replace(/\bimport\("[^"]+"\)/g, "onDemand(() => $&)");
      if (wrapped === source || path === HELPER) return undefined;
      return { contents: `import { onDemand } from ${JSON.stringify(HELPER)};${wrapped}`, loader: "default" };
    });
  },
};
