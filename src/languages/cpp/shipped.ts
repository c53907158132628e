import { createTar } from "nanotar";
import { PackedBundle, pack } from "../../engine/downloads/packed.ts";
import { DEFAULT_LIMITS } from "../../engine/limits.ts";
import { digest } from "../../system/cache.ts";
import { entryPath } from "../../system/package.ts";
import type { Shipped } from "../shipped.ts";
import type { CompilerFile } from "./compile/browser-worker.ts";
import type { Unit } from "./compile/build.ts";
import { readKit, readLlvm, readSysroot, toolchainVersion } from "./compile/installed.ts";
import { filesIn } from "./compile/serve.ts";
import { unitFor } from "./engine.ts";
import type { CppSetup } from "./in-browser.ts";
import { packBinary } from "./layout.ts";
import { binaryName, compile } from "./on-node.ts";
import knapsack from "./starters/knapsack.cpp?raw";
import firstListing from "./starters/listing.cpp?raw";
import solution from "./starters/solution.cpp?raw";
import starter from "./starters/starter.cpp?raw";
import tree from "./starters/tree.cpp?raw";

/** Other processors' headers, modules, shared libraries and the library for C++03. */
const UNUSED =
  /^share\/|\.so$|\/__cxx03\/|^include\/(?!c\+\+\/|wasm32)(.*\/|.*(intrin|cuda|hip|opencl|altivec|hexagon|riscv|arm_).*)/;

async function leanSysroot(): Promise<Uint8Array> {
  const used = [...filesIn(await readSysroot())].flatMap(([name, data]) =>
    UNUSED.test(name) ? [] : { name, data },
  );
  return createTar(used, { attrs: { mtime: 0 } });
}

let firstCompiled: Promise<unknown> | undefined;

async function compiledAndPacked(unit: Unit): Promise<Uint8Array | undefined> {
  // The first may have to precompile the header, which a second compiler can then read.
  const compiled = Promise.resolve(firstCompiled).then(() => compile(unit, { limits: DEFAULT_LIMITS }));
  firstCompiled ??= compiled;
  const built = await compiled;
  return typeof built === "object" && "wasm" in built ? pack(packBinary(built)) : undefined;
}

export const shipped: Shipped = {
  version: entryPath("cpp") + entryPath("runner"),
  engine() {
    const compiler = new PackedBundle<CompilerFile>("cpp", entryPath("cpp"), toolchainVersion(), {
      "llvm.wasm": readLlvm,
      "objects.tar": () => readKit(),
      "sysroot.tar": leanSysroot,
    });
    // It names the compiler's worker, and so changes with it.
    const manifest = `cpp/${digest(compiler.version + entryPath("cpp"))}.json`;
    return {
      files: new Map([
        ...compiler.files,
        [manifest, async () => JSON.stringify(await compiler.manifest("../"))],
      ]),
      setup: async (root): Promise<CppSetup> => ({
        compilerUrl: root + manifest,
        runnerUrl: root + entryPath("runner"),
      }),
    };
  },
  prebuild(program) {
    const unit = unitFor(program);
    return { key: JSON.stringify(unit), name: binaryName(unit), make: () => compiledAndPacked(unit) };
  },
  starters: {
    knapsack: { source: knapsack, stdin: "4 7\n1 1\n3 4\n4 5\n5 7\n" },
    tree: { source: tree, stdin: "50 30 70 20 40 60 80 35 65\n" },
  },
  firstListing,
  firstProblem: { solution, starter },
};
