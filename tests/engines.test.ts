import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_LIMITS } from "../src/engine/limits.ts";
import { Engines } from "../src/languages/browser.ts";
import { packBinary } from "../src/languages/cpp/layout.ts";
import { Jobs } from "../src/worker/jobs.ts";

const BINARY = { layout: {}, wasm: Uint8Array.of(0) };

test("several programs stay prepared at once", async () => {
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
    cpp: { compilerUrl: "compiler.json", runnerUrl: "runner.js" },
    prebuilt: { [JSON.stringify({ source: "listing" })]: "listing.bin" },
  };
  const engines = new Engines(setup, DEFAULT_LIMITS, { pageUrl: "http://127.0.0.1/" });
  const { signal } = new AbortController();
  const waits = [];
  const onProgress = ({ stage }) => ["preparing", "fetching"].includes(stage) && waits.push(stage);
  for (const source of ["mine", "listing", "mine", "listing", "edited", "mine"])
    await engines.record({ language: "cpp", source }, { signal, stop: signal, onProgress });
  expect(compiled).toEqual(["mine", "edited"]);
  expect(waits).toEqual(["preparing", "fetching", "preparing"]);
});

test("a job is cancelled by a later one of its name, and by no other", async () => {
  const jobs = new Jobs("en");
  const untilStopped = ({ signal, stop }) =>
    new Promise((resolve, reject) => {
      signal.addEventListener("abort", reject);
      stop.addEventListener("abort", () => resolve("stopped"));
    });
  const started = ["trial", "open", "open"].map((name) => jobs.run(name, untilStopped));
  jobs.stop("trial");
  expect([await started[0], await started[1], jobs.isIdle]).toEqual(["stopped", { cancelled: true }, false]);
  jobs.cancel("open");
  expect([await started[2], jobs.isIdle]).toEqual([{ cancelled: true }, true]);
});
