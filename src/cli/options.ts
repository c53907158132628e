import type { Command } from "commander";
import { DEFAULT_LIMITS, type Limits } from "../engine/limits.ts";
import { readStep, type Typed } from "../lesson/input.ts";
import type { Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import { foldTyped, typedInteger, typedTolerance } from "../locale/typed.ts";

export interface Common {
  readonly lang: Locale;
  /** The language of the run's own sentences, if it is not that of the messages. */
  readonly tellIn?: Locale;
  readonly json?: boolean;
  readonly repair?: boolean;
}

export function oneOf<T extends string>(name: string, choices: readonly T[]): (typed: string) => T {
  return (typed) => {
    const choice = choices.find((each) => each === foldTyped(typed).toLowerCase());
    if (!choice) throw new Refusal("input.choice", { name, typed, choices: choices.join(", ") });
    return choice;
  };
}

export function siteAddress(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Refusal("cli.url", { typed });
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

/** The shell splits `k = 3` and `edges=0 1 4` into words, so they are joined and split again at each name. */
export function assignments(words: readonly string[]): Typed {
  const [stray = "", ...rest] = words.join(" ").split(/(?:^|(?<=\s))([^\s=＝]+)\s*[=＝]/);
  if (foldTyped(stray)) throw new Refusal("cli.assignment", { typed: foldTyped(stray) });
  return rest.flatMap((name, at) => (at % 2 === 0 ? [[name, rest[at + 1] ?? ""] as const] : []));
}

export const stepOption = (typed: string): number => readStep(typed, "--step");

/** Each flag, what it limits, and how many of the limit's units one of its own is. */
const LIMIT_FLAGS: Record<keyof Limits, readonly [string, string, number]> = {
  steps: ["steps", "steps", 1],
  seconds: ["time", "seconds in all", 1],
  idleSeconds: ["idle", "seconds without a step", 1],
  compileSeconds: ["compile", "seconds to compile C++", 1],
  memoryBytes: ["memory", "the program's memory, in MB", 1e6],
  traceBytes: ["trace", "the recording's memory, in MB", 1e6],
  outputBytes: ["output", "output, in MB", 1e6],
  sourceBytes: ["source", "the source, in MB", 1e6],
  stdinBytes: ["stdin", "standard input, in MB", 1e6],
};
const limitFlags = Object.entries(LIMIT_FLAGS) as [keyof Limits, (typeof LIMIT_FLAGS)[keyof Limits]][];

export const positive =
  (name: string) =>
  (typed: string): number => {
    const value = Number(foldTyped(typed));
    if (!(value > 0 && Number.isFinite(value))) throw new Refusal("cli.positive", { name, typed });
    return value;
  };

export const wholeNumber =
  (name: string, min: number, max: number) =>
  (typed: string): number => {
    const value = typedInteger(typed) ?? min - 1;
    if (value < min || value > max) throw new Refusal("input.integer", { name, min, max, typed });
    return value;
  };

export const withComparing = (command: Command): Command =>
  command
    .optionsGroup("Comparing:")
    .option("--tolerance <1e-6>", "numbers may differ by this much, or by this share", (typed) => {
      const tolerance = typedTolerance(typed);
      if (tolerance === undefined) throw new Refusal("compare.badTolerance", { typed });
      return tolerance;
    })
    .option("--ignore-case", "YES and Yes are alike")
    .option(
      "--checker <FILE>",
      "a program that gets the input, the output and the answer, and exits with 0 to accept",
    );

export function withLimits(command: Command): Command {
  command.optionsGroup("Limits:");
  for (const [limit, [flag, what, unit]] of limitFlags) {
    command.option(`--max-${flag} <N>`, `${what} (default: ${DEFAULT_LIMITS[limit] / unit})`, (typed) => {
      const value = positive(`--max-${flag}`)(typed) * unit;
      return /seconds/i.test(limit) ? value : Math.ceil(value);
    });
  }
  return command;
}

export function givenLimits(options: object): Partial<Limits> {
  const all = limitFlags.map(([limit, [flag]]) => {
    const name = `max${flag.charAt(0).toUpperCase()}${flag.slice(1)}`;
    return [limit, (options as Record<string, number>)[name]];
  });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

export const limitsOf = (options: object): Limits => ({ ...DEFAULT_LIMITS, ...givenLimits(options) });

export function fromOption(typed: string): "input" | number {
  const step = typedInteger(typed) ?? 0;
  if (step > 0) return step;
  if (foldTyped(typed).toLowerCase() !== "input") throw new Refusal("cli.from", { typed });
  return "input";
}
