// FUZZ_CASES and FUZZ_FIRST give a longer run, or repeat one seed.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { constants, deflateRawSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { instrument } from "../src/languages/cpp/compile/instrument.ts";
import { Source } from "../src/languages/cpp/compile/source.ts";
import { sharedIn } from "../src/player/editor/link.ts";
import { openSavedRun } from "../src/trace/saved-file.ts";

const [cases, first] = [Number(process.env.FUZZ_CASES ?? 300), Number(process.env.FUZZ_FIRST ?? 0)];
/** Far more than any sound input takes: they are there to catch what never ends. */
const CAPS = { ms: 20_000, megabytes: 500 };
// Beside the command, where it finds the recorders' workers.
const outfile = resolve("dist/node/fuzz.js");
const loader = { ".h": "text", ".cpp": "text" };
buildSync({
  entryPoints: ["tests/fuzz/worker.ts"],
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  loader,
  outfile,
});

function fuzz(target) {
  const worker = new Worker(outfile, {
    workerData: { target, first, cases },
    resourceLimits: { maxOldGenerationSizeMb: CAPS.megabytes },
  });
  const seen = { value: 0, refused: 0, faults: [] };
  let [current, timer] = [];
  return new Promise((done) => {
    const fail = (reason) => done(seen.faults.push(`seed ${current}: ${reason}`));
    worker.on("error", fail);
    worker.on("message", ({ seed, outcome }) => {
      clearTimeout(timer);
      current = seed;
      if (seed === undefined) done();
      else if (!outcome) timer = setTimeout(fail, CAPS.ms, "it did not end");
      else if (outcome.fault)
        seen.faults.push(`seed ${seed}: ${outcome.fault.split("\n").slice(0, 3).join(" ")}`);
      else seen[outcome]++;
    });
  })
    .then(() => clearTimeout(timer) ?? worker.terminate())
    .then(() => seen);
}

test.each([
  "inputs",
  "links",
  "storage",
  "formats",
  "zips",
  "workFiles",
  "frontMatter",
  "savedRuns",
  "sandboxMessages",
  "compilerOutput",
])("changed %s give a value or a clear error", { timeout: 180_000 + 100 * cases }, async (target) => {
  const { value, refused, faults } = await fuzz(target);
  expect(faults).toEqual([]);
  // Otherwise the changes are too slight, or too wild, to try anything.
  if (cases >= 300) expect(Math.min(value, refused)).toBeGreaterThan(0);
});

test("a definition with no end does not hold up the compiler", () => {
  const [ir, source] = ["ll", "cpp"].map((ending) => readFileSync(`tests/fuzz/seed.${ending}`, "utf8"));
  const end = ir.lastIndexOf("\n}\n");
  expect(() =>
    instrument(ir.slice(0, end) + ir.slice(end + 2), new Source(source), new Set(), "main"),
  ).toThrow("has no end");
});

/** Gzip of `opening` and then 1 GB of one byte, which is never held whole. It does not admit its size. */
function bomb(opening, byte) {
  const block = (bytes) => deflateRawSync(bytes, { finishFlush: constants.Z_FULL_FLUSH });
  const header = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3]);
  return Buffer.concat([
    header,
    block(opening),
    ...Array(1000).fill(block(Buffer.alloc(1e6, byte))),
    Buffer.from([3, 0]),
    Buffer.alloc(8),
  ]);
}

test("a link or a file that unpacks to 1 GB is refused long before that", () => {
  const open = (opening, byte) => () =>
    openSavedRun(Buffer.concat([Buffer.from("GAAM\x01"), bomb(opening, byte)]), 1e9);
  const promising = (operations) => {
    const header = JSON.stringify({
      program: { language: "python", source: "" },
      outcome: { status: "finished" },
      operations,
      constants: [],
      types: [],
      fields: [],
      lines: [],
      warnings: [],
      stderr: "",
    });
    return Buffer.concat([Buffer.from(Uint32Array.of(header.length).buffer), Buffer.from(header)]);
  };
  expect(sharedIn(`#p=1${bomb(Buffer.from('{"source":"'), 97).toString("base64url")}`)).toBe("large");
  expect(open(Buffer.from([0, 0, 0, 60]), 32)).toThrow("large");
  expect(open(promising(1e8), 0)).toThrow("damaged");
  // Each of these bytes is a sound step.
  expect(open(promising(1e9), 8)).toThrow("large");
  expect(open(promising(1e6), 8)).toThrow("damaged");
});
