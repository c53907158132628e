import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { gaam: fileURLToPath(new URL("src/index.ts", import.meta.url)) } },
  test: {
    include: ["{src,lessons,tests}/**/*.test.ts"],
    // Test files share a process, and so its Python and its compiler.
    isolate: false,
    maxWorkers: 2,
    // As the command sets it.
    execArgv: ["--wasm-tiering-budget=100000000"],
    // Starting Python takes seconds, and more on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
