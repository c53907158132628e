// The compiler's settings, and the files that are made once for all programs.
import { HANDLERS, HOOKS, SUPPORT_HOOKS } from "../hooks.ts";
import { MOST_MEMORY, STACK_BYTES } from "../layout.ts";
import call from "./support/call.h?raw";
import policyTrees from "./support/pb_ds.h?raw";
import runtime from "./support/runtime.cpp?raw";
import everything from "./support/stdc++.h?raw";
import type { FileTree, Tools } from "./tools.ts";

/** The library keeps the checks that a program's own numbers can fail. The rest would double its code. */
const UNCHECKED =
  "[{null,array-bounds,shift-base,shift-exponent,return,unsigned-integer-overflow}]\nsrc:*usr/*\n";

const PB_DS = [
  "assoc_container",
  "tree_policy",
  "hash_policy",
  "trie_policy",
  "priority_queue",
  "detail/standard_policies",
];
const IMPORTS = [
  ...[...Object.keys(HOOKS), ...SUPPORT_HOOKS].map((hook) => `gaam_${hook}`),
  ...HANDLERS.map((handler) => `__ubsan_handle_${handler}`),
];

const SUPPORT: Readonly<Record<string, string>> = {
  "usr/include/bits/stdc++.h": everything,
  "usr/include/bits/extc++.h": "#include <bits/stdc++.h>\n#include <gaam/pb_ds.h>\n",
  "usr/include/gaam/call.h": call,
  "usr/include/gaam/pb_ds.h": policyTrees,
  "usr/include/gaam/bare.h": "using namespace std;\n",
  ...Object.fromEntries(
    PB_DS.map((name) => [`usr/include/ext/pb_ds/${name}.hpp`, "#include <gaam/pb_ds.h>\n"]),
  ),
  "usr/unchecked.txt": UNCHECKED,
  "usr/imports.txt": IMPORTS.join("\n"),
};

export const supportFiles = (): FileTree =>
  Object.entries(SUPPORT).map(([path, text]) => [path, new TextEncoder().encode(text)]);

/** GCC's `sort` takes an `operator<` that is not `const`, and students write one. This makes libc++'s do so too. */
const LESS = {
  path: "usr/include/c++/v1/__algorithm/comp.h",
  strict: "operator()(const _Tp& __lhs, const _Up& __rhs) const",
  loose: "operator()(_Tp&& __lhs, _Up&& __rhs) const",
};

export function lenient(library: FileTree): FileTree {
  const loosened = (header: Uint8Array) =>
    new TextEncoder().encode(new TextDecoder().decode(header).replace(LESS.strict, LESS.loose));
  return [...library].map(([path, content]) => [path, path === LESS.path ? loosened(content) : content]);
}

const words = (text: string) => text.trim().split(/\s+/);

/** What a precompiled header and the programs that use it must agree on. */
export const COMPILE = words(`
  clang++ -std=gnu++20 -O0 -g -fstandalone-debug -fno-exceptions -fno-discard-value-names -fno-threadsafe-statics
  -fsanitize=signed-integer-overflow,unsigned-integer-overflow,integer-divide-by-zero,shift,array-bounds,null,return
  -fno-sanitize-recover=all -fsanitize-recover=unsigned-integer-overflow -fsanitize-ignorelist=/usr/unchecked.txt
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -DONLINE_JUDGE
`);

/** GCC only warns of narrowing and `register`. Without the cap, a large global array of vectors takes seconds. */
export const TO_IR = words(`
  -S -emit-llvm -w -Wno-c++11-narrowing -Wno-register -fconstexpr-steps=10000
  -ferror-limit=1 -fno-caret-diagnostics -fno-color-diagnostics
`);

export const HEADER = "/usr/lib/gaam/all.pch";
const RUNTIME = "/usr/lib/gaam/runtime.o";

export const LINK = words(`
  wasm-ld -m wasm32 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o ${RUNTIME} listing.o
  -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --allow-undefined-file=/usr/imports.txt --strip-all --export=__stack_pointer --error-limit=1
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MOST_MEMORY}
  --wrap=malloc --wrap=free --wrap=realloc --wrap=exit --wrap=fopen --wrap=freopen --wrap=rand --wrap=srand
`);

const PRECOMPILE = words(
  "-fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header /usr/include/gaam/call.h",
);
const COMPILE_RUNTIME = words("clang++ -Os -fno-exceptions -fno-builtin -c runtime.cpp");

/** All of ours that the kit depends on. */
export const KIT_RECIPE = JSON.stringify([SUPPORT, LESS, COMPILE, PRECOMPILE, COMPILE_RUNTIME, runtime]);

/** The precompiled header and the runtime, by their paths. */
export async function makeKit(tools: Tools): Promise<[string, Uint8Array][]> {
  const make = async (
    path: string,
    command: readonly string[],
    inputs = {},
  ): Promise<[string, Uint8Array]> => {
    const { succeeded, messages, output } = await tools.run(command, inputs);
    if (!succeeded) throw new Error(messages);
    return [path.slice(1), output];
  };
  return [
    await make(HEADER, [...COMPILE, ...PRECOMPILE]),
    await make(RUNTIME, COMPILE_RUNTIME, { "runtime.cpp": runtime }),
  ];
}
