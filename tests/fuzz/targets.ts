// Each target prepares its sound inputs, and gives a function that tries one changed input. That must
// end in a value or in the error that the product shows to its user: anything else that it throws is a fault.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Pictures } from "../../src/auto-pictures/pictures.ts";
import { loadBook } from "../../src/book/book.ts";
import { exampleOf } from "../../src/book/lesson-files.ts";
import { readLessonText } from "../../src/book/lesson-text.ts";
import { Mistake } from "../../src/book/mistake.ts";
import { Pool } from "../../src/engine/pool.ts";
import { recordWith } from "../../src/engine/recorder.ts";
import { distrusting, sandboxedWorkers } from "../../src/engine/sandbox.ts";
import { COMMON_FORMATS } from "../../src/judge/format/common.ts";
import { drawInput } from "../../src/judge/format/draw.ts";
import { parseFormat } from "../../src/judge/format/parse.ts";
import { testsIn } from "../../src/judge/test-files.ts";
import { filesInZip } from "../../src/judge/zip.ts";
import { instrument } from "../../src/languages/cpp/compile/instrument.ts";
import { Source } from "../../src/languages/cpp/compile/source.ts";
import { recordProgram } from "../../src/languages/node.ts";
import { callFor, formatInput, InputRefusal, readInput } from "../../src/lesson/input.ts";
import { Refusal } from "../../src/locale/messages.ts";
import { sharedIn } from "../../src/player/editor/link.ts";
import { parseSetup, parseTests } from "../../src/player/editor/setup.ts";
import { parseDraft } from "../../src/player/storage/drafts.ts";
import { parseProgress } from "../../src/player/storage/progress.ts";
import { parseWork } from "../../src/player/storage/work-file.ts";
import { runReport, stepReport } from "../../src/run/report.ts";
import { Run } from "../../src/run/run.ts";
import { UnreadableRun } from "../../src/trace/saved.ts";
import { openSavedRun, packChunk, saveRun } from "../../src/trace/saved-file.ts";
import { Viewer } from "../../src/worker/viewer.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { sieveFiles } from "../support/tutorial.ts";
import { mutateBytes, mutateJson, mutateNumbers, mutateText, oneOf } from "./mutate.ts";

const SCREEN = { width: 500, height: 400 };
const read = (path) => readFileSync(path, "utf8");

async function allowing(Expected, work) {
  try {
    await work();
    return "value";
  } catch (error) {
    if (error instanceof Expected) return "refused";
    throw error;
  }
}

/** A trace that was accepted must also be safe to look at. */
async function lookAt(trace) {
  runReport(trace, "en");
  if (trace.stepCount === 0) return;
  const viewer = new Viewer(new Run(trace, "en", { Pictures }));
  viewer.summary();
  for (const step of [1, Math.ceil(trace.stepCount / 2), trace.stepCount]) {
    stepReport(trace, step, "en");
    viewer.view({
      step,
      pictureSize: SCREEN,
      camera: { zoom: 1 },
      panels: { tree: { size: SCREEN, listsRepeats: true }, origin: { listsChanges: true } },
    });
  }
}

/** Real recordings, each as one chunk. */
async function recordings() {
  const programs = [
    ["python", "tests/students/bst.py"],
    ["python", "tests/cases/generators.py"],
    ["python", "tests/students/cities.py"],
    ["cpp", "tests/cases/linked_list.cpp"],
  ].map(([language, path]) => ({ language, source: read(path) }));
  const made = [];
  for (const program of programs) {
    const { trace, chunks } = await recordProgram(program, { keepChunks: true });
    const body = gunzipSync(saveRun(program, chunks, trace.outcome).subarray(5));
    const end = 4 + body.readUInt32LE(0);
    const { outcome, operations: _, program: __, ...tables } = JSON.parse(body.subarray(4, end));
    const ops = body
      .subarray(end)
      .toString("latin1")
      .match(/[\x80-\xff]*[^\x80-\xff]/g)
      .map((bytes) => {
        const folded = [...bytes].reduceRight((sum, byte) => 128 * sum + (byte.charCodeAt(0) & 127), 0);
        return folded % 2 ? -(folded + 1) / 8 : folded / 8;
      });
    made.push({ program, outcome, tables, ops });
  }
  return made;
}

function changedRecording(pick, { tables, ops, outcome }) {
  const part = pick(6);
  return {
    chunk: {
      ...(part === 0 ? mutateJson(pick, tables) : tables),
      ops: part > 1 ? mutateNumbers(pick, ops) : Float64Array.from(ops),
    },
    outcome: part === 1 ? mutateJson(pick, outcome) : outcome,
  };
}

export const TARGETS = {
  async inputs() {
    const { lessons } = await loadBook();
    return (pick) => {
      const files = oneOf(pick, lessons);
      const [name, text] = oneOf(pick, Object.entries(formatInput(files.lesson, exampleOf(files))));
      return allowing(InputRefusal, () => {
        const call = callFor(files.lesson, readInput(files.lesson, [[name, mutateText(pick, text)]]));
        if (/null|e\+/.test(call.replace(/"\w*"/g, ""))) throw new Error(call);
      });
    };
  },

  links() {
    const link = read("tests/samples/link-v1.txt")
      .trim()
      .replace(/^[^#]*/, "");
    const content = JSON.parse(gunzipSync(Buffer.from(link.slice(4).replace(/&.*/, ""), "base64url")));
    const tutor = "#code=print(1)&py=3&rawInputLstJSON=%5B%221%22%5D";
    return (pick) => {
      const repacked = `#p=1${gzipSync(JSON.stringify(mutateJson(pick, content))).toString("base64url")}`;
      const shared = sharedIn(oneOf(pick, [mutateText(pick, link), mutateText(pick, tutor), repacked]));
      if (typeof shared === "object" && typeof shared.source !== "string") throw new Error("no source");
      return typeof shared === "object" ? "value" : "refused";
    };
  },

  storage() {
    const [draft, progress] = ["draft", "progress"].map((name) =>
      JSON.parse(read(`tests/samples/${name}-v1.json`)),
    );
    return (pick) => {
      const changed = (value) => JSON.stringify(mutateJson(pick, value));
      return (pick(2) ? parseDraft("id", changed(draft)) : parseProgress(changed(progress)))
        ? "value"
        : "refused";
    };
  },

  /** A format that is taken must also be safe to draw from. */
  formats() {
    const sound = [
      ...Object.values(COMMON_FORMATS),
      ...["dijkstra", "segment-tree", "lcs"].map((slug) => read(`lessons/${slug}/problem/format.txt`)),
    ];
    return (pick) =>
      allowing(Refusal, () => {
        const { text } = drawInput(parseFormat(mutateText(pick, oneOf(pick, sound))), pick(99), 1 + pick(9));
        if (/NaN|undefined|Infinity/.test(text)) throw new Error(text);
      });
  },

  zips() {
    const files = { "in/input1.txt": "1 2\n", "out/output1.txt": "3\n", "a/2.in": "5", "a/2.ans": "6" };
    const sound = { ...files, "problem.yaml": "validation: custom\nflags: [float_tolerance, 1e-6]\n" };
    return (pick) => {
      const changed = (text) => (pick(12) ? text : mutateText(pick, text));
      const entries = Object.entries(sound).map(([path, text]) => [
        changed(path),
        Buffer.from(changed(text)),
      ]);
      const zip = zipSync(Object.fromEntries(entries), { level: oneOf(pick, [0, 6]), mtime: "2000-01-02" });
      return allowing(Refusal, async () =>
        testsIn("tests.zip", await filesInZip("tests.zip", pick(3) ? mutateBytes(pick, zip) : zip)),
      );
    };
  },

  /** Its drafts must open, since the playground goes back to the latest on every visit. */
  workFiles() {
    const sound = JSON.parse(read("tests/samples/work-v1.json"));
    const { tests, setup } = JSON.parse(read("tests/samples/draft-v3.json"));
    sound.drafts.push({ ...sound.drafts[0], id: "1-2", tests, setup });
    return (pick) => {
      const text = pick(2)
        ? JSON.stringify(mutateJson(pick, sound))
        : mutateText(pick, JSON.stringify(sound));
      return allowing(Refusal, () =>
        parseWork(text, "work.json").drafts.map((draft) => [
          parseTests(draft.tests),
          parseSetup(draft.setup),
        ]),
      );
    };
  },

  frontMatter() {
    const folder = folderWith();
    const texts = [
      [sieveFiles("plain")["sieve/en.md"], false],
      [sieveFiles("whole")["sieve/en.md"], true],
    ];
    return (pick) => {
      const [text, hasCode] = oneOf(pick, texts);
      writeFiles(folder, { "en.md": mutateText(pick, text.slice(0, text.indexOf("##"))) });
      return allowing(Mistake, () => readLessonText(join(folder, "en.md"), "en", hasCode));
    };
  },

  async savedRuns() {
    const sound = await recordings();
    return (pick) => {
      const recording = oneOf(pick, sound);
      const { chunk, outcome } = changedRecording(pick, recording);
      const file = saveRun(recording.program, [packChunk(chunk)], outcome);
      return allowing(UnreadableRun, () =>
        lookAt(openSavedRun(pick(10) ? file : mutateBytes(pick, file), 1e8).trace),
      );
    };
  },

  async sandboxMessages() {
    const sound = await recordings();
    return async (pick) => {
      const recording = oneOf(pick, sound);
      const { chunk, outcome } = changedRecording(pick, recording);
      const ports = [];
      const open = (_id, _script, port) => {
        ports.push(port);
        port.onmessage = ({ data }) => {
          for (const message of data.program
            ? [
                { type: "chunk", chunk },
                { type: "done", outcome },
              ]
            : [{ type: "ready" }])
            port.postMessage(message);
        };
      };
      const workers = new Pool(
        distrusting(
          sandboxedWorkers(
            { open, close() {} },
            () => new Blob(),
            () => ({}),
          ),
          () => {},
        ),
      );
      const { trace } = await recordWith({ workers, prepare: async () => ({}) }, recording.program);
      for (const port of ports) port.close();
      await lookAt(trace);
      return trace.outcome.kind === "InterpreterExit" ? "refused" : "value";
    };
  },

  /** Whatever this throws is reported as the compiler having crashed, so it only has to end. */
  compilerOutput() {
    const [ir, source] = [read("tests/fuzz/seed.ll"), new Source(read("tests/fuzz/seed.cpp"))];
    return (pick) => {
      const linked = pick(2) ? ir : ir.replace(/(?<=: )!\d+/g, (node) => (pick(60) ? node : `!${pick(120)}`));
      return allowing(Error, () => instrument(mutateText(pick, linked), source, new Set(), "main"));
    };
  },
};
