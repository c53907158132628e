import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { HelperFailed } from "../judge/trial.ts";
import { DEFAULT_LANGUAGE, ENDINGS, LANGUAGES } from "../languages/table.ts";
import { LOCALES, type Locale } from "../locale/locale.ts";
import { Refusal } from "../locale/messages.ts";
import { plain } from "../locale/phrase.ts";
import { MOST_VERSIONS, PAPERS, readSelection } from "../print/request.ts";
import { LARGEST_SEED } from "../random.ts";
import { OutOfRange } from "../solve/range.ts";
import { packageRoot } from "../system/package.ts";
import {
  fromOption,
  oneOf,
  positive,
  siteAddress,
  stepOption,
  wholeNumber,
  withComparing,
  withLimits,
} from "./options.ts";
import { warn } from "./terminal.ts";

const CODE = `--code <${LANGUAGES.join("|")}>`;
const CODE_HELP = `the listing's language (default: that of --listing, or ${DEFAULT_LANGUAGE})`;
const LESSON_HELP = "a built-in lesson's name, or a lesson's folder";
const SOURCE_HELP = `a ${ENDINGS} file`;
const PROGRAM_HELP = `a ${ENDINGS} or .gaam file`;
const DIR_HELP = "a folder of lesson folders (default: the built-in book)";
const REPAIR_HELP = "run a copy with curly quotes, odd spaces and pasted line numbers mended";
const STDIN_HELP = "the program's standard input; - for a pipe";
const URL_HELP = "the address that the site is published at, for PDFs' links and for search engines";
const EXIT = { failed: 1, wrongRequest: 2 };

/** Read ahead of the other options, so that a fault in one of them is told in this language. */
const lang: Locale = /(^| )--lang[ =]fa( |$)/i.test(process.argv.join(" ")) ? "fa" : "en";

const comparingCommand = (command: Command) => withLimits(withComparing(command));

function conclude(isWell: boolean): void {
  if (!isWell) process.exitCode = EXIT.failed;
}

const { version } = JSON.parse(readFileSync(new URL("package.json", packageRoot), "utf8"));
const gaam = new Command("gaam")
  .description("Step through real runs of algorithms.")
  .version(version)
  .option("--lang <fa|en>", "the language of the prose", oneOf("--lang", LOCALES), "en")
  .option("--json", "print one JSON value, and nothing else")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

// Each command loads only its own code: `trace` needs no bundler, and `run` no Markdown.
gaam
  .command("list")
  .description("list the lessons")
  .argument("[DIR]", DIR_HELP)
  .action(async (directory, _, command) =>
    (await import("./book.ts")).listLessons(directory, command.optsWithGlobals()),
  );

withLimits(
  gaam
    .command("run")
    .description("record a lesson, and print its picture, result and verdicts")
    .argument("<LESSON>", LESSON_HELP)
    .argument("[NAME=VALUE...]", "inputs; the others keep their defaults")
    .option(CODE, CODE_HELP, oneOf("--code", LANGUAGES))
    .option("--listing <FILE>", "run this file in place of the lesson's listing")
    .option("--repair", REPAIR_HELP)
    .option("--random <SEED>", "use a random input")
    .option("--step <N|last>", "show this step", stepOption)
    .option("-o, --output <RUN.html>", "save the run as one page that plays anywhere"),
).action(async (name, inputs, _, command) =>
  conclude(await (await import("./run.ts")).runLesson(name, inputs, command.optsWithGlobals())),
);

comparingCommand(
  gaam
    .command("trace")
    .description("record any program, or read a saved run")
    .argument("<FILE>", PROGRAM_HELP)
    .option("--call <EXPRESSION>", "load the file's definitions, then record this, as in 'f(1, 2)'")
    .option("--stdin <FILE>", STDIN_HELP)
    .option("--step <N|last>", "show this step", stepOption)
    .option("--expect <FILE>", "the right output: show the step that printed the first wrong token")
    .option("--from <input|N>", "fold all before the first read of input, or before step N", fromOption)
    .option("--keep-going", "go on past a C++ fault that a judge may survive")
    .option("--repair", REPAIR_HELP)
    .option("--lines", "list the line of each call step and line step")
    .option("-o, --output <RUN.gaam|RUN.html>", "save the run, or one page that plays it"),
).action(async (path, _, command) =>
  conclude(await (await import("./trace.ts")).traceFile(path, command.optsWithGlobals())),
);

comparingCommand(
  gaam
    .command("exec")
    .description("run a program at full speed, without recording")
    .argument("<FILE>", SOURCE_HELP)
    .option("--stdin <FILE>", STDIN_HELP)
    .option("--expect <FILE>", "the right output")
    .option("--repair", REPAIR_HELP),
).action(async (path, _, command) =>
  conclude(await (await import("./exec.ts")).execFile(path, command.optsWithGlobals())),
);

comparingCommand(
  gaam
    .command("test")
    .description("run a program on tests, and show where it goes wrong on the first that fails")
    .argument("<FILE>", SOURCE_HELP)
    .argument("<TESTS>", "a folder, a zip, or a lesson whose problem it solves")
    .option(
      "--time-limit <SECONDS>",
      "for each test (default: 10, or a problem's own)",
      positive("--time-limit"),
    )
    .option("--repair", REPAIR_HELP),
).action(async (path, tests, _, command) =>
  conclude(await (await import("./judging.ts")).testFile(path, tests, command.optsWithGlobals())),
);

comparingCommand(
  gaam
    .command("stress")
    .description("find a small input on which a program differs from a sure one")
    .argument("<FILE>", SOURCE_HELP)
    .requiredOption("--against <SURE>", "a solution that is sure to be right, however slow")
    .option("--format <FILE>", "a few lines that describe the input")
    .option("--gen <FILE>", "or a program that prints an input, from the seed in its first argument")
    .option("--tests <N>", "stop after this many (default: after 20 s)", wholeNumber("--tests", 1, 1e9))
    .option("--seed <S>", "the first seed (default: 1)", wholeNumber("--seed", 0, LARGEST_SEED))
    .option("--time-limit <SECONDS>", "for each test (default: 5)", positive("--time-limit"))
    .option("--repair", REPAIR_HELP)
    .option("-o, --output <INPUT>", "write the failing input"),
).action(async (path, _, command) =>
  conclude(await (await import("./judging.ts")).stressFile(path, command.optsWithGlobals())),
);

gaam
  .command("problem")
  .description("export a lesson's problem, with tests, for another judge")
  .argument("<LESSON>", LESSON_HELP)
  .requiredOption("-o, --output <OUT.zip>", "the file to write")
  .option(
    "--seed <S>",
    "for tests that readers do not have (default: 0, the site's own)",
    wholeNumber("--seed", 0, LARGEST_SEED),
  )
  .action(async (name, _, command) =>
    (await import("./problem.ts")).writeProblem(name, command.optsWithGlobals()),
  );

withLimits(
  gaam
    .command("pdf")
    .description("print a run as a handout, slides or a worksheet, in Persian unless --lang says otherwise")
    .argument("<LESSON|FILE>", `a lesson's name or folder, or ${PROGRAM_HELP}`)
    .argument("[NAME=VALUE...]", "a lesson's inputs")
    .requiredOption("-o, --output <OUT.pdf>", "the file to write")
    .option(
      "--steps <key|events|A-B>",
      "the steps to show; a range also shows variables (default: key)",
      (typed) => readSelection(typed, "--steps"),
    )
    .option("--slides", "16:9, one step a page")
    .option("--worksheet", "a lesson's questions, and their key as OUT-key.pdf; --steps chooses among them")
    .option(
      "--versions <N>",
      "of a worksheet, each on other inputs (default: 1)",
      wholeNumber("--versions", 1, MOST_VERSIONS),
    )
    .option("--paper <a4|letter>", "a handout's paper (default: a4)", oneOf("--paper", PAPERS))
    .option("--url <ADDRESS>", URL_HELP, siteAddress)
    .option(CODE, CODE_HELP, oneOf("--code", LANGUAGES))
    .option("--listing <FILE>", "run this file in place of the lesson's listing")
    .option("--repair", REPAIR_HELP)
    .option("--random <SEED>", "use a random input")
    .option("--call <EXPRESSION>", "for a file: the call to record")
    .option("--stdin <FILE>", "for a file: its standard input"),
).action(async (name, inputs, _, command) => {
  const printIn = gaam.getOptionValueSource("lang") === "default" ? "fa" : lang;
  conclude(await (await import("./pdf.ts")).printRun(name, inputs, command.optsWithGlobals(), printIn));
});

gaam
  .command("solve")
  .description("solve a problem at full size: bishops n=N [k=K] [mod=M], or tromino k=K row=R col=C")
  .argument("<bishops|tromino>", "the problem", oneOf("solve", ["bishops", "tromino"]))
  .argument("[NAME=VALUE...]")
  .option("--sample <SEED>", "bishops: a uniformly random placement")
  .option("--cell <R,C>", "tromino: only the tile at this cell, for k up to 64")
  .option("-o, --output <OUT.png|OUT.svg>", "tromino: draw the tiling")
  .action(async (problem, inputs, _, command) => {
    const { solveBishops, solveTromino } = await import("./solve.ts");
    await (problem === "bishops" ? solveBishops : solveTromino)(inputs, command.optsWithGlobals());
  });

gaam
  .command("new")
  .description("write a small working lesson to start from, in the language of --lang")
  .argument("<SLUG>", "its folder's name, which is also its address")
  .option("--problem", "also write a problem; for a lesson that exists, only that")
  .option("--dir <DIR>", "the folder to put it in (default: this one)")
  .option(CODE, `the listing's language (default: ${DEFAULT_LANGUAGE})`, oneOf("--code", LANGUAGES))
  .action(async (slug, _, command) => (await import("./new.ts")).newLesson(slug, command.optsWithGlobals()));

gaam
  .command("check")
  .description("run each lesson on its examples and on random inputs, and report what to mend")
  .argument("[DIR]", DIR_HELP)
  .action(async (directory, _, command) =>
    conclude(await (await import("./check.ts")).checkBook(directory, command.optsWithGlobals())),
  );

gaam
  .command("serve")
  .description("serve the site; with DIR, reload on each save and show mistakes in the page")
  .argument("[DIR]", DIR_HELP)
  .option("--port <P>", "the port (default: 4173, or any that is free)", wholeNumber("--port", 0, 65_535))
  .option("--host [ADDRESS]", "also serve other devices on this network, or listen on this address")
  .action(async (directory, _, command) =>
    (await import("./book.ts")).serveBook(directory, command.optsWithGlobals()),
  );

gaam
  .command("build")
  .description("write the site as static files")
  .argument("[DIR]", DIR_HELP)
  .requiredOption("-o, --output <SITE>", "the folder to write")
  .option("--base <PATH>", "the path that the site will be served under (default: that of --url, or /)")
  .option("--url <ADDRESS>", URL_HELP, siteAddress)
  .action(async (directory, _, command) =>
    (await import("./book.ts")).buildBook(directory, command.optsWithGlobals()),
  );

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// V8 optimises WebAssembly so eagerly that half of a short command's work would go on code that hardly runs.
setFlagsFromString("--wasm-tiering-budget=100000000");

try {
  await gaam.parseAsync();
} catch (error) {
  const reason =
    error instanceof HelperFailed
      ? (await import("../run/judged.ts")).explainHelper(error, lang)
      : (error instanceof Refusal || error instanceof OutOfRange) && error.in(lang);
  if (reason) warn(plain(reason, lang));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT.wrongRequest;
}
