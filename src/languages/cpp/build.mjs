const [COMPILE, RUN] = ["src/languages/cpp/compile", "src/languages/cpp/run"];

/** Its workers, as options for esbuild. */
export const workers = {
  browser: { entryPoints: { cpp: `${COMPILE}/browser-worker.ts`, runner: `${RUN}/browser-worker.ts` } },
  node: {
    entryPoints: { "compiler-worker": `${COMPILE}/node-worker.ts`, "runner-worker": `${RUN}/node-worker.ts` },
  },
};
