import type { PyodideAPI } from "pyodide";
import type { Chunk, Outcome } from "../../trace/format.ts";
import type { Job } from "../protocol.ts";
import { numbersAt } from "./numbers.ts";

/** So that a set of strings has the same order on every run. */
export const ENVIRONMENT = { PYTHONHASHSEED: "0" };

const HOME = "/opt/gaam";

interface Session {
  stream: { print(text: string): void; print_error(text: string): void };
  run(): string;
  close(): void;
  destroy(): void;
}

/** Leaves no tie to JavaScript, so that the interpreter's memory can be saved afterwards. */
export function install(pyodide: PyodideAPI, sources: Record<string, string>): void {
  pyodide.FS.mkdirTree(`${HOME}/gaam_recorder`);
  for (const [name, text] of Object.entries(sources))
    pyodide.FS.writeFile(`${HOME}/gaam_recorder/${name}`, text);
  pyodide.runPython(`import sys; sys.path.append("${HOME}"); import gaam_recorder.session`);
}

/** The recorder, in a Pyodide that has it installed. */
export class Interpreter {
  private readonly newSession: (...args: unknown[]) => Session;
  private session: Session | undefined;

  constructor(private readonly pyodide: PyodideAPI) {
    this.newSession = pyodide.pyimport("gaam_recorder.session").Session;
  }

  run({ program, eagerFrom }: Job, send: (chunk: Chunk) => void): Outcome {
    const onChunk = (ops: number, floatType: number, tables: string) =>
      send({ ...JSON.parse(tables), ops: numbersAt(this.pyodide, ops, floatType) });
    const session = this.newSession(program.source, program.call, onChunk, eagerFrom);
    this.session = session;
    this.connectDescriptors(session, program.stdin ?? "");
    return JSON.parse(session.run());
  }

  /** Frees the last run's objects. */
  tidy(): void {
    this.session?.close();
    this.session?.destroy();
    this.session = undefined;
  }

  /** For `open(0)` and `os.write(1, …)`, which go past `sys.stdin` and `sys.stdout`. */
  private connectDescriptors(session: Session, stdin: string): void {
    let unread = new TextEncoder().encode(stdin);
    this.pyodide.setStdin({
      read(buffer) {
        const taken = unread.subarray(0, buffer.length);
        buffer.set(taken);
        unread = unread.subarray(taken.length);
        return taken.length;
      },
    });
    const writer = (receive: (text: string) => void) => {
      const decoder = new TextDecoder();
      return {
        write(bytes: Uint8Array) {
          receive(decoder.decode(bytes, { stream: true }));
          return bytes.length;
        },
      };
    };
    this.pyodide.setStdout(writer((text) => session.stream.print(text)));
    this.pyodide.setStderr(writer((text) => session.stream.print_error(text)));
  }
}
