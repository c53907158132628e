// The compiler's settings, and the files that are made once for all programs.

import { HANDLERS, HOOKS, SUPPORT_HOOKS } from "../hooks.ts";
import { MOST_MEMORY, STACK_BYTES } from "../layout.ts";
import call from "./support/call.h?raw";
import formats from "./support/formats.cpp?raw";
import judge from "./support/judge.h?raw";
import longDouble from "./support/long-double.cpp?raw";
import optimised from "./support/optimised.cpp?raw";
import policyTrees from "./support/pb_ds.h?raw";
import runtime from "./support/runtime.cpp?raw";
import everything from "./support/stdc++.h?raw";
import streams from "./support/streams.cpp?raw";
import type { FileTree, Tools } from "./tools.ts";

/** The library keeps the checks that a program's own numbers can fail. The rest would double its code. */
const UNCHECKED =
  "[{null,array-bounds,shift-base,shift-exponent,return,unsigned-integer-overflow,implicit-signed-integer-truncation}]\nsrc:*usr/*\n";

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
  "usr/include/gaam/judge.h": judge,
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

const FIND_NEXT = `size_t _Find_next(size_t at) const { while (++at < _Size && !test(at)); return at < _Size ? at : _Size; }
  size_t _Find_first() const { return _Find_next(-1); }`;

/** Where the headers are made to do as GCC's do: by file, what is found and what takes its place. */
const PATCHES: Readonly<Record<string, readonly [RegExp, string]>> = {
  // Students write an `operator<` or an `operator==` that is not `const`.
  "__algorithm/comp.h": [
    /operator\(\)\(const (_\w+)& (\w+), const (_\w+)& (\w+)\)/g,
    "operator()($1&& $2, $3&& $4)",
  ],
  "__random/mersenne_twister_engine.h": [/(typedef mersenne_twister_engine<\s*)uint_fast32_t/, "$1uint64_t"],
  "__random/linear_congruential_engine.h": [/<uint_fast32_t,/g, "<uint64_t,"],
  bitset: [/(?<=class bitset :[^{]*\{\s*public:)/, FIND_NEXT],
  // A failed check must be able to return, for a run to go on past it.
  __assertion_handler: [
    /#endif[^#]*$/,
    `extern "C" void gaam_failed(const char*);
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) gaam_failed(message)
#endif
`,
  ],
};

export const patched = (library: FileTree): FileTree =>
  [...library].map(([path, content]) => {
    const patch = PATCHES[path.replace("usr/include/c++/v1/", "")];
    return [
      path,
      Array.isArray(patch)
        ? new TextEncoder().encode(new TextDecoder().decode(content).replace(patch[0], patch[1]))
        : content,
    ];
  });

const words = (text: string) => text.trim().split(/\s+/);

/** What a precompiled header and the programs that use it must agree on. */
export const COMPILE = words(`
  clang++ -std=gnu++20 -fexceptions -fignore-exceptions -U__cpp_exceptions -U__EXCEPTIONS -fno-threadsafe-statics
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -DONLINE_JUDGE
`);

/** For a run that is recorded. The header is precompiled with these. */
export const CHECKED = words(`
  -O0 -g -fstandalone-debug -fno-discard-value-names -fsanitize-ignorelist=/usr/unchecked.txt
  -fsanitize=signed-integer-overflow,unsigned-integer-overflow,integer-divide-by-zero,shift,array-bounds,null,return
  -fsanitize=implicit-signed-integer-truncation -fno-sanitize-recover=null
`);

/** For a run at full speed. It shares that header, since another would take as long again to make. */
export const OPTIMISED = words(`
  -O2 -fwrapv -Xclang -fno-validate-pch -Wno-c++11-narrowing -Wno-register -w -fconstexpr-steps=10000
  -fsanitize=return,null -fsanitize-ignorelist=/usr/unchecked.txt -fno-sanitize-recover=all -ferror-limit=1 -fno-caret-diagnostics -fno-color-diagnostics
`);

/** GCC only warns of narrowing and `register`. Without the cap, a large global array of vectors takes seconds. */
export const TO_IR = words(`
  -S -emit-llvm -w -Wno-c++11-narrowing -Wno-register -fconstexpr-steps=10000
  -ferror-limit=1 -fno-caret-diagnostics -fno-color-diagnostics
`);

export const HEADER = "/usr/lib/gaam/all.pch";
export const STREAMS = "/usr/lib/gaam/streams.o";
export const OPTIMISED_LIBRARY = "/usr/lib/gaam/optimised.o";
const RUNTIME = "/usr/lib/gaam/runtime.o";

export const LINK = words(`
  -m wasm32 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o ${RUNTIME} listing.o
  -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-process-clocks -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  --allow-undefined-file=/usr/imports.txt --strip-all --export=__stack_pointer --error-limit=1
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MOST_MEMORY}
  --wrap=malloc --wrap=free --wrap=realloc --wrap=exit --wrap=fopen --wrap=freopen --wrap=rand --wrap=srand
  --wrap=random --wrap=srandom --wrap=vfscanf
`);

export const NAMED = words("--keep-section=name --no-demangle");

/** For its standard output, clang would make one more copy of the header. */
const PRECOMPILE = words(
  "-o all.pch -fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header /usr/include/gaam/call.h",
);
const COMPILE_RUNTIME = words("clang++ -std=gnu++20 -w -O2 -fno-exceptions -c runtime.cpp");
const RUNTIME_SOURCE = [runtime, formats, longDouble].join("\n");

/** All of ours that the kit depends on. */
export const KIT_RECIPE = JSON.stringify([
  SUPPORT,
  Object.values(PATCHES).join(),
  COMPILE,
  CHECKED,
  PRECOMPILE,
  COMPILE_RUNTIME,
  RUNTIME_SOURCE,
  streams,
  optimised,
]);

async function made(tools: Tools, command: readonly string[], inputs = {}): Promise<Uint8Array> {
  const { succeeded, messages, output } = await tools.run(command, inputs);
  if (!succeeded) throw new Error(messages);
  return output;
}

/** The runtime's objects, by their paths. */
export async function makeKit(tools: Tools): Promise<[string, Uint8Array][]> {
  const object = (source: string, ...flags: string[]) =>
    made(tools, [...COMPILE_RUNTIME, ...flags], { "runtime.cpp": source });
  return [
    [RUNTIME.slice(1), await object(RUNTIME_SOURCE, "-fno-builtin")],
    [STREAMS.slice(1), await object(streams)],
    [OPTIMISED_LIBRARY.slice(1), await object(optimised)],
  ];
}

/** Each device precompiles it, which takes less time than its 17 MB do on a slow connection. */
export const makeHeader = (tools: Tools): Promise<Uint8Array> =>
  made(tools, [...COMPILE, ...CHECKED, ...PRECOMPILE]);
