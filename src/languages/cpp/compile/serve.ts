import { parseTar } from "nanotar";
import type { WorkerMessage } from "../../../engine/protocol.ts";
import { build, type Unit } from "./build.ts";
import { HEADER, patched, supportFiles } from "./kit.ts";
import { type FileTree, Tools } from "./tools.ts";

export function filesIn(tar: Uint8Array, folder = ""): FileTree {
  // The parser takes a view for its whole buffer.
  const files = parseTar(tar.byteOffset === 0 ? tar : new Uint8Array(tar)).filter(
    ({ type }) => type === "file",
  );
  return files.map(({ name, data = new Uint8Array() }) => [folder + name, data]);
}

/** The compiler with its headers and libraries, but not yet its kit. */
export function loadTools(llvm: WebAssembly.Module, sysroot: Uint8Array): Tools {
  const tools = new Tools(llvm);
  tools.install([...patched(filesIn(sysroot, "usr/")), ...supportFiles()]);
  return tools;
}

/** The compiler's side of the protocol. Returns the function that takes each unit. */
export function serveBuilds(
  tools: Tools,
  { kit, header }: Record<"kit" | "header", Uint8Array>,
  post: (message: WorkerMessage) => void,
): (unit: Unit) => Promise<void> {
  tools.install([...filesIn(kit), [HEADER.slice(1), header]]);
  post({ type: "ready" });
  return async (unit) => {
    try {
      post({ type: "built", built: await build(tools, unit) });
      post({ type: "ready" });
    } catch (error) {
      post({ type: "died", reason: String(error) });
    }
  };
}
