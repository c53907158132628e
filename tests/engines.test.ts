import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../src/engine/limits.ts";
import { Engines } from "../src/languages/browser.ts";
import { packBinary } from "../src/languages/cpp/layout.ts";

const BINARY = { layout: {}, wasm: Uint8Array.of(0) };

test("running a prebuilt listing does not make the reader's source compile again", async () => {
  const compiled = [];
  const site = {
    "/compiler.json": JSON.stringify({ worker: "compiler.js", files: {} }),
    "/listing.bin": gzipSync(packBinary(BINARY)),
  };
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal("fetch", async (url) => new Response(site[new URL(url).pathname]));
  vi.stubGlobal(
    "Worker",
    class extends EventTarget {
      constructor() {
        super();
        this.answer();
      }
      answer(...messages) {
        for (const data of [...messages, { type: "ready" }])
          setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
      }
      postMessage({ source, program }) {
        if (program) this.answer({ type: "done", outcome: { status: "finished" } });
        if (!source) return;
        compiled.push(source);
        this.answer({ type: "built", built: BINARY });
      }
      terminate() {}
    },
  );
  const setup = {
    python: { worker: "python.js", files: {} },
    compilerUrl: "compiler.json",
    runnerUrl: "runner.js",
    prebuilt: [{ unit: { source: "listing" }, url: "listing.bin" }],
  };
  const engines = new Engines(setup, DEFAULT_LIMITS, "http://127.0.0.1/", {});
  const { signal } = new AbortController();
  const waits = [];
  const onProgress = ({ stage }) => ["compiling", "fetching"].includes(stage) && waits.push(stage);
  for (const source of ["mine", "listing", "mine", "listing", "edited"])
    await engines.record({ language: "cpp", source }, { signal, stop: signal, onProgress });
  expect(compiled).toEqual(["mine", "edited"]);
  expect(waits).toEqual(["compiling", "fetching", "compiling"]);
});
