import { rename, rm, writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { messageText, Refusal } from "../locale/messages.ts";
import { linesOf, runReport, stepReport } from "../run/report.ts";
import { readBytes, readText, reasonOf } from "../site/text-file.ts";
import { loadRun, saveRun, UnreadableRun } from "../trace/saved.ts";
import type { Trace } from "../trace/trace.ts";
import { type Common, limitsOf } from "./options.ts";
import { recordWithProgress, stopNotice } from "./recording.ts";
import { describeStep, describeTotals, harmless, print, printJson } from "./terminal.ts";

interface TraceOptions extends Common {
  readonly call?: string;
  readonly stdin?: string;
  readonly step?: number;
  readonly lines?: boolean;
  readonly output?: string;
}

async function save(path: string, bytes: Uint8Array): Promise<void> {
  const partial = `${path}.${process.pid}.part`;
  try {
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new Refusal("file.write", { path, reason: reasonOf(error) });
  }
}

async function openSaved(path: string, options: TraceOptions): Promise<Trace> {
  const misplaced = (["call", "stdin", "output"] as const).find((name) => options[name] !== undefined);
  if (misplaced) throw new Refusal("cli.savedOnly", { name: `--${misplaced}`, path });
  try {
    return loadRun(await readBytes(path), limitsOf(options).traceBytes);
  } catch (error) {
    throw error instanceof UnreadableRun ? new Refusal(`saved.${error.reason}`, { path }) : error;
  }
}

async function recordFile(path: string, options: TraceOptions): Promise<Trace> {
  const { call, output, lang } = options;
  if (output !== undefined && extname(output) !== ".gaam") throw new Refusal("cli.output", { path: output });
  const source = await readText(path);
  const stdin = options.stdin === undefined ? undefined : await readText(options.stdin);
  const program = { language: "python", source, call, stdin } as const;
  const { trace, chunks } = await recordWithProgress(
    program,
    { limits: limitsOf(options), keepChunks: !!output },
    lang,
  );
  const { outcome } = trace;
  if (outcome.status === "error" && outcome.kind === "BadCall")
    throw new Refusal("cli.call", { reason: outcome.message });
  if (output) await save(output, saveRun(program, chunks, outcome));
  return trace;
}

export async function traceFile(path: string, options: TraceOptions): Promise<boolean> {
  const { lang } = options;
  const extension = extname(path).toLowerCase();
  if (extension !== ".py" && extension !== ".gaam") throw new Refusal("cli.fileKind", { path });
  const trace = await (extension === ".gaam" ? openSaved : recordFile)(path, options);
  const report = runReport(trace, lang);
  const lines = options.lines ? linesOf(trace) : undefined;
  const at = options.step === undefined ? undefined : stepReport(trace, options.step, lang);
  if (options.json) printJson({ ...report, lines, at });
  else {
    process.stderr.write(harmless(report.stderr));
    print(
      at ? trace.printed(at.step) : report.stdout,
      at && describeStep(at, trace.stepCount, trace.program.source, lang),
      lines && messageText(lang, "cli.lines", { lines: lines.join(" ") }),
      [...stopNotice(trace, lang), ...describeTotals(report, lang)].join("\n"),
    );
  }
  return report.status === "finished";
}
