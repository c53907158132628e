/** The hooks that are added to a listing's IR, with the types of their operands. */
export const HOOKS = {
  begin: [],
  global: ["i32", "ptr"],
  enter: ["i32", "ptr"],
  leave: ["ptr"],
  result: ["ptr"],
  line: ["i32", "i32"],
  again: [],
  test: ["i32"],
  extent: ["i32"],
  declare: ["i32", "ptr"],
  assign: ["i32", "ptr"],
  retire: ["i32"],
  read: ["ptr", "i32"],
  stored: ["ptr", "i32"],
  bit: ["ptr", "i32"],
  allocated: ["ptr", "i32", "i32", "i32"],
  blank: ["ptr", "i32"],
  iterator: ["ptr"],
  moved: ["ptr", "ptr", "ptr"],
  spans: ["ptr", "i32"],
  field: ["ptr", "i32", "i32"],
  check: ["i32", "ptr", "i32"],
  bounds: ["i32", "ptr", "i32"],
  index: ["ptr", "i32", "i32", "i32"],
} as const;

export type Hook = keyof typeof HOOKS;

/** Those that `support/runtime.cpp` and `support/call.h` call. */
export const SUPPORT_HOOKS = [
  "touched",
  "freed",
  "sbrk",
  "exit",
  "abort",
  "assertion",
  "thrown",
  "unsupported",
  "is_stepping",
  "deeper",
  "open",
  "seed",
  "integer",
  "real",
  "items",
  "array",
] as const;

/** The sanitizer's handlers, after `__ubsan_handle_`. */
export const HANDLERS = [
  "add_overflow",
  "sub_overflow",
  "mul_overflow",
  "negate_overflow",
  "divrem_overflow",
  "shift_out_of_bounds",
  "implicit_conversion",
  "type_mismatch_v1_abort",
  "missing_return",
] as const;

/** The operand of `test`. */
export const Test = { Undecided: 0, Held: 1, Failed: 2 } as const;

/** How many items an allocation is for, as `allocated` is told. */
export const Allocation = { One: 0, Many: 1, BySize: 2, Filled: 3 } as const;

export const LISTING_FILE = "listing.cpp";

/** A line of IR that calls a hook. */
export function hookCall(hook: Hook, ...operands: readonly (string | number)[]): string {
  return `  call void @gaam_${hook}(${HOOKS[hook].map((type, at) => `${type} ${operands[at]}`).join(", ")})`;
}

export const HOOK_DECLARATIONS = Object.entries(HOOKS).map(
  ([hook, types]) => `declare void @gaam_${hook}(${types.join(", ")})`,
);
