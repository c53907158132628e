// What a recorder sends. Python's `stream.py` writes the same numbers.

import type { Language } from "../languages/table.ts";

/**
 * A value in one number: an integer stands for itself, `id + 0.5` refers to an object, and
 * `index + 0.25` to a constant.
 */
export type Code = number;

export const UNSET: Code = 0.25;
export const NONE: Code = 1.25;
export const FALSE: Code = 2.25;
export const TRUE: Code = 3.25;

/** The object that a code refers to, or -1. */
export const objectOf = (code: Code): number =>
  code > 0 && code - Math.floor(code) === 0.5 ? code - 0.5 : -1;
export const referenceTo = (object: number): Code => object + 0.5;

export type Constant =
  /** Unset, none, false and true, which every trace starts with. */
  | readonly ["word", string]
  | readonly ["text", string]
  /** One byte of a C++ string. */
  | readonly ["character", string]
  /** A null pointer, which unlike `NONE` is worth a step when it is returned. */
  | readonly ["none", string]
  /** What a variable or a cell holds between being declared and being given a value. */
  | readonly ["unset", string]
  /** In hexadecimal, which converts in linear time at any size. */
  | readonly ["integer", string]
  /** Spelled as the language spells it. */
  | readonly ["float", string]
  /** A value whose inside is not recorded. */
  | readonly ["opaque", string]
  /** A function, class or module, and the name that it goes by. */
  | readonly ["definition", string, string];

/** Each is followed by its operands. A positive number in their place starts a step on that line. */
export const Op = {
  /** type: makes the next object. Object 0 holds the globals. */
  New: -1,
  /** object, key, value */
  Write: -2,
  /** object, key, value: a write only if the value differs. */
  Update: -3,
  /** object, key */
  Read: -4,
  /** frame, line: a call, or a suspended frame resuming. */
  Enter: -5,
  /** ending, value */
  Leave: -6,
  /** frame, value: a call answered from a cache. */
  Hit: -7,
  /** The line's condition held, or its loop took another item. */
  Held: -8,
  Failed: -9,
  /** text */
  Output: -10,
  /** exception */
  Raise: -11,
  /** Steps count from here; what came before only set the state up. */
  Begin: -12,
  /** value: the result of the requested call. */
  Result: -13,
  /** Starts or ends a run of writes that keep the trace's books, and are not the program's doing. */
  Quiet: -14,
  /**
   * steps: starts a fold, or says how far it has come, in steps of the unfolded run. All that follows is one
   * step, which holds the state at its end.
   */
  Fold: -15,
  /** In a fold: the calls that were running have ended, or are about to be entered again. */
  Forget: -16,
  Unfold: -17,
  /** object: the program has given its memory back. */
  Freed: -18,
} as const;

/** By minus the operation. */
const OPERANDS = [0, 1, 3, 3, 2, 2, 2, 2, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1];

export const operandsOf = (op: number): number => (op < 0 && OPERANDS[-op]) || 0;

/** How a call ended. */
export const Ending = { Running: 0, Returned: 1, Raised: 2, Suspended: 3, Cached: 4, Folded: 5 } as const;
export type Ending = (typeof Ending)[keyof typeof Ending];

/**
 * Keys with a fixed meaning. The others are, in a sequence, `Start` plus an index; in a frame or a
 * record, an index into its type's fields; and in a map or a set, `2e` for the key of entry `e` and
 * `2e + 1` for its value, which in a set is the key again. Entries are in the order of their links
 * if there is a `First`, and otherwise in the order in which their keys were last written.
 */
export const Key = {
  Length: -(2 ** 30),
  /** Moves when the front of a sequence does, so that its other items stay put. */
  Start: -(2 ** 30) - 1,
  /** The value of every item that was never written. */
  Fill: -(2 ** 30) - 2,
  /** In a frame: the frame in which its function was defined. */
  Enclosing: -(2 ** 30) - 3,
  /** In a map or a set: the key of its first entry. */
  First: -(2 ** 30) - 4,
} as const;

/**
 * The key of a slot's link. That of an entry holds the key of the next entry. A variable that has one
 * is another name for a slot: it refers to the slot's owner, and its link holds the slot's key.
 */
export const linkOf = (key: number): number => -(2 ** 30) - 16 - key;

export const isStructural = (key: number): boolean => key <= Key.Length;

export interface ContainerType {
  readonly kind: "sequence" | "set" | "map" | "record";
  readonly name: string;
  /** How the language prints it: around its items, and when it has none. */
  readonly open: string;
  readonly close: string;
  readonly empty: string;
  /**
   * `tuple`: one item takes a trailing comma. `counter`: the largest value comes first. `pair`: its
   * items have names, which are not printed. `text`: its items are the bytes of a string.
   */
  readonly style?: "tuple" | "counter" | "pair" | "text";
}

export interface FunctionType {
  readonly kind: "frame";
  readonly name: string;
  /** Its first fields are its parameters, of these kinds. */
  readonly parameters: readonly ("positional" | "rest" | "named" | "named-rest")[];
  /** Variables of enclosing functions that it uses. */
  readonly captured: readonly string[];
  /** The first and last line of each loop, in source order. */
  readonly loops: readonly (readonly [number, number])[];
}

export type ObjectType = ContainerType | FunctionType;

/** What the source says about the statement that starts on a line. */
export interface LineFacts {
  readonly line: number;
  readonly lastLine: number;
  readonly kind: "condition" | "loop" | "return" | "definition" | "import" | "other";
  /** The variables whose values it computes with; not those that only pick out a cell. */
  readonly uses: readonly string[];
}

/** What is put into a message: names, numbers and operators, as text. */
export type Operands = Readonly<Record<string, string>>;

/** Only saved runs have the last two. */
export const WARNINGS = [
  "unsetRead",
  "inputEnded",
  "truncated",
  "survived",
  "undefined",
  "long",
  "sizeWraps",
] as const;

/** Something on a line that may behave otherwise on a judge. */
export interface Warning {
  readonly cause: (typeof WARNINGS)[number];
  readonly line: number;
  readonly operands: Operands;
}

/** The faults of a C++ program, and our own limits, each with the kind of error that it is reported as. */
export const FAULTS = {
  compile: "compile",
  notOffered: "compile",
  widths: "compile",
  rewriting: "compile",
  threads: "compile",
  noMain: "compile",
  compilerCrashed: "compile",
  overflow: "overflow",
  shift: "overflow",
  index: "out-of-range",
  namedIndex: "out-of-range",
  empty: "out-of-range",
  range: "out-of-range",
  address: "out-of-range",
  iterator: "out-of-range",
  overrun: "out-of-range",
  namedOverrun: "out-of-range",
  freed: "freed",
  constant: "constant",
  scanf: "null-pointer",
  division: "division-by-zero",
  nullPointer: "null-pointer",
  recursion: "stack-overflow",
  stackFull: "stack-overflow",
  largeLocal: "stack-overflow",
  noReturn: "no-return",
  assertion: "assertion",
  library: "abort",
  abort: "abort",
  uncaught: "abort",
  exit: "exit",
  caught: "unsupported",
  narrow: "unsupported",
  notComputed: "unsupported",
  // Only saved runs have these.
  exceptions: "compile",
  policyTrees: "compile",
  longOverflow: "overflow",
} as const;

/** Whether an error is a limit of Gaam's, and no mistake of the program's. */
export const isOurLimit = ({ kind, fault }: RunError): boolean =>
  /^(unsupported|ModuleNotFoundError)$/.test(kind) ||
  /^(notOffered|widths|rewriting|threads|compilerCrashed)$/.test(fault?.cause ?? "");

/** Whether a judge may go on past it, with no sign of trouble. */
export const canBeSurvived = (outcome: Outcome): boolean =>
  outcome.status === "error" &&
  /^(overflow|shift|index|overrun|freed)$|^named/.test(outcome.fault?.cause ?? "");

export interface Fault {
  readonly cause: keyof typeof FAULTS;
  readonly operands: Operands;
}

/** A stretch of a run. Its tables extend those of the chunks before it. */
export interface Chunk {
  readonly ops: Float64Array;
  readonly constants?: readonly Constant[];
  readonly types?: readonly ObjectType[];
  /** A type, and the name of its next field. */
  readonly fields?: readonly (readonly [number, string])[];
  readonly lines?: readonly LineFacts[];
  readonly warnings?: readonly Warning[];
  readonly stderr?: string;
  /** Whether the program has read any input by now. It is not saved. */
  readonly hasRead?: boolean;
}

export type LimitKind = "steps" | "time" | "memory" | "output" | "depth";

/** How a run ended. A limit's `cause` and `amount` say which one it was, and its size. */
export type Outcome =
  | { readonly status: "finished" }
  | {
      readonly status: "error";
      readonly kind: string;
      readonly message: string;
      readonly line: number | null;
      readonly column?: number;
      /** With it, the error can be told in the reader's language. */
      readonly fault?: Fault;
    }
  | {
      readonly status: "limit";
      readonly kind: LimitKind;
      readonly cause:
        | "steps"
        | "stopped"
        | "idle"
        | "time"
        | "compile"
        | "memory"
        | "trace"
        | "output"
        | "depth";
      readonly amount: number;
    };

export type RunError = Extract<Outcome, { status: "error" }>;

export function failure(cause: Fault["cause"], line: number | null, operands: Operands = {}): RunError {
  return {
    status: "error",
    kind: FAULTS[cause],
    message: operands.message ?? "",
    line,
    fault: { cause, operands },
  };
}

/** How the tokens of an output are compared, if not exactly. */
export interface Rules {
  /** Absolute or relative, for tokens that are both numbers. */
  readonly tolerance?: number | undefined;
  readonly ignoreCase?: boolean | undefined;
  /** What a checker said, in place of any comparing. */
  readonly ruling?: { readonly accepts: boolean; readonly reason: string } | undefined;
  /** There is a checker, but the run did not finish. No token of its output can be called wrong. */
  readonly awaitsChecker?: boolean | undefined;
}

export interface Launch {
  /** After the program's name. */
  readonly arguments: readonly string[];
  /** That it can open to read, by their names. */
  readonly files?: Readonly<Record<string, string>>;
  /** Of all its chance, its clock included. */
  readonly seed?: number;
}

export interface Program {
  readonly language: Language;
  readonly source: string;
  /** An expression to evaluate once the file's definitions have run. */
  readonly call?: string;
  readonly stdin?: string;
  /** Folds all that comes before its first read of input, or before this step of the unfolded run. */
  readonly from?: "input" | number | undefined;
  /** Whether it goes on past a fault that a judge may survive. */
  readonly keepsGoing?: boolean | undefined;
  /** It runs at full speed, and its trace has its output but no step. */
  readonly isUnrecorded?: boolean | undefined;
  /** Though it is unrecorded, a compiled program keeps the checks that find its faults. */
  readonly isChecked?: boolean | undefined;
  /** For a generator or a checker. */
  readonly launch?: Launch;
}
