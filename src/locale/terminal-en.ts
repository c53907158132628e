// What only the command says, which no page need download.
export const en = {
  "cli.repair": "`--repair` runs a mended copy.",
  "cli.printed": "Wrote {pages} {pages|page|pages} to `{path}`.",
  "cli.noSteps": "`{path}` makes no steps, so there is nothing to print.",
  "cli.noInput": "The program reads input. Give it a file with `--stdin FILE`, or a pipe with `--stdin -`.",
  "cli.url": "`--url` must be a web address such as `https://example.org/book/`, not `{typed}`.",
  "cli.lessonOnly": "`{name}` applies to a lesson, and `{path}` is a file.",
  "cli.fileOnly": "`{name}` applies to a file, and `{path}` is a lesson.",
  "cli.pdf": "`-o` names a PDF, which ends in `.pdf`, not `{path}`.",
  "cli.result": "Result: `{value}`",
  "cli.events": "{name}: {count}",
  "cli.listing": "`--listing` takes a Python or C++ program, and `{path}` is not one.",
  "cli.listingCode": "`{path}` is not written in `{language}`, which `--code` asks for.",
  "cli.noListing": "The lesson `{name}` has no listing in `{language}`.",
  "cli.output": "`-o` names a saved run, which ends in `.gaam` or `.html`, not `{path}`.",
  "cli.lines": "Lines: `{lines}`",
  "cli.serving": "The book is at {url}",
  "cli.built": "Wrote {count} files to `{path}`.",
  "cli.lesson":
    "There is no lesson called `{name}`. Give the path of a lesson's folder, or one of `{names}`.",
  "cli.assignment": "`{typed}` is not an input. Write `NAME=VALUE`, as in `k=3`.",
  "cli.either": "Give `{one}` or `{other}`, not both.",
  "cli.notFor": "`{name}` does not apply to `{problem}`.",
  "cli.picture": "`-o` names a picture, which ends in `.png` or `.svg`, not `{path}`.",
  "cli.cell": "`--cell` takes a row and a column, as in `3,5`, not `{typed}`.",
  "cli.tiles": "{count} {count|tile|tiles}.",
  "cli.wrote": "Wrote `{path}`.",
  "cli.largeSvg": "For an SVG, `k` must be from 0 to {max}. Ask for a PNG instead.",
  "cli.largeBoard": "The board is too large to show here: use `--json`, `--cell` or `-o`.",
  "cli.positive": "`{name}` must be a number above 0, not `{typed}`.",
  "cli.fileKind": "`{path}` is neither a program (`.py` or `.cpp`) nor a saved run (`.gaam`).",
  "cli.savedOnly": "`{name}` applies to a program, and `{path}` is a saved run.",
  "cli.call":
    "`--call` must be a `{language}` expression that the program can evaluate, such as `f(1, 2)`: `{reason}`",
  "cli.base": "`--base` must be a path such as `/book/`, not `{typed}`.",
  "cli.port": "Port `{port}` is in use. Choose another with `--port`.",
  "cli.listen": "Cannot listen on port `{port}`: `{reason}`",
  "cli.occupied": "`{path}` holds files that Gaam did not write. Choose a new or empty folder.",
  "file.missing": "There is no file or folder at `{path}`.",
  "file.read": "Cannot read `{path}`: `{reason}`",
  "file.write": "Cannot write `{path}`: `{reason}`",
  "cli.exists": "`{path}` is there already. Choose another name.",
  "cli.created": "Wrote `{paths}`. Run `gaam serve {dir}` to see the lesson.",
  "cli.sound": "✓ `{slug}`: {runs} {runs|run|runs}, and nothing to mend.",
  "cli.unsound": "✗ `{slug}`: {count} {count|thing|things} to mend.",
  "cli.network": "On this network it is at {url}",
  "cli.noUrl": "Search engines want whole addresses in `sitemap.xml`: give `--url` when you publish.",
  "cli.foreign": "The site needs `{path}`, which Gaam did not write. Move it, or choose another folder.",
  "cli.page": "`-o` names a web page, which ends in `.html`, not `{path}`.",
  "book.empty": "`{path}` holds no lesson. Start one with `gaam new NAME --dir {path}`.",
  "live.title": "The lesson has a mistake",
  "live.how": "Save the file, and this page loads again.",
  "mistake.slug":
    "`{name}` cannot name a lesson. Use letters, digits and hyphens, and neither `playground` nor `offline`.",
  "mistake.noListing": "The lesson has no program. Write it in `listing.py` or `listing.cpp`.",
  "mistake.encoding": "The file is not UTF-8 or UTF-16 text. Save it as UTF-8.",
  "mistake.noText": "The lesson has no words. Write them in `fa.md` or `en.md`.",
  "mistake.frontMatter":
    "The file has no front matter, or it is not closed. Start with a line of `---`, then `title: …`, then `---` again.",
  "mistake.yaml":
    "This is not valid YAML: `{reason}`. Indent a section's lines alike, with spaces; put a space after each name's colon; and put quotes round text that has a colon or starts with a sign.",
  "mistake.twice": "This name is given twice. Remove one of them.",
  "mistake.missingKey": "`{name}` is missing. Add it.",
  "mistake.unknownKey": "`{name}` means nothing here. Use one of `{example}`.",
  "mistake.shape": "`{name}` has the wrong form. Write it like this: `{example}`.",
  "mistake.twoEntries":
    "With a `lesson.ts`, the entry and the inputs' values belong there. Remove `entry`, and give each input and example only a label.",
  "mistake.twoPrograms":
    "`fa.md` and `en.md` differ in their entry, place, inputs or examples. Give both the same values.",
  "mistake.value": "{reason} Change the value, or the input's bounds.",
  "mistake.include": "There is no built-in lesson called `{name}`. Choose among `{names}`.",
  "mistake.code": "The code cannot be built: `{reason}`. Mend this line.",
  "mistake.threw": "The lesson's code threw `{reason}`. Mend this line.",
  "mistake.noExport": "The file exports no lesson. End it with `export default defineLesson(…)`.",
  "mistake.name": "`{path}` has no `{name}`. Spell the name the same in both places.",
  "mistake.bug":
    "`{name}` must give a piece that `{path}` holds exactly once, and what replaces it. Choose a longer piece.",
  "mistake.run": "`{call}` does not finish. {reason} Mend the listing, or the inputs that it is given.",
  "mistake.link": "The link `{url}` is wrong. {reason} Mend the link.",
  "mistake.event":
    "The run of the link `{url}` has no event `{name}`. Use a step's number, `last`, or an event that happens.",
  "mistake.maths": "The formula cannot be set: `{reason}`. Mend its TeX, or write `\\$` for a dollar sign.",
  "mistake.image":
    "The lesson's folder has no picture called `{name}`. Put a PNG, JPEG, GIF, WebP or SVG file beside this one.",
  "mistake.print": "The article cannot be printed: `{reason}`. Write its formulae in plainer TeX.",
  "mistake.broken":
    "The invariant `{name}` breaks at step {step} of `{call}`. {reason} Mend the listing or the invariant.",
  "mistake.rejected": "`accepts` refuses `{value}`, which `{path}` gives for `{call}`. Mend one of them.",
  "mistake.idle.events":
    "The event `{name}` never fires. Check its `at` and `when`, or add an example in which it does.",
  "mistake.idle.invariants": "The invariant `{name}` is never checked. Check its `at` and `when`.",
  "mistake.text": "There is no text for `{name}`. Add `{name}: …` under `{section}:`.",
  "mistake.placeholder":
    "The sentence `{key}` is given no `{name}`. Pass it to `say`, or take it out of the sentence.",
  "mistake.results":
    "The listings disagree: `{call}` is `{python}` in Python and `{cpp}` in `C++`. Mend one of them.",
  "mistake.counts":
    "The listings disagree: in `{call}`, `{name}` fires {python} times in Python and {cpp} in `C++`. Give both the same steps and names.",
  "mistake.uncaught":
    "With `{name}` in it, the run must finish and break an invariant. Choose another bug, or name an `example` that shows it.",
  "mistake.import": "`{name}` is not defined. Import it from `gaam`, or mend its spelling.",
  "mistake.hash": "`{name}` would be taken for a comment, and left out. Put quotes round the whole text.",
  "mistake.order":
    "The inputs are passed in order, and `{path}` takes them as `{names}`. List them in that order.",
  "mistake.taken":
    "`{name}` has a meaning of its own in a lesson's address. Give the input another name; the listing may keep this one.",
  "mistake.bounds": "`min` is {min}, which is more than `max`, {max}. Swap them.",
  "mistake.nested":
    "This lesson is a folder too deep to be in the book. Move it beside the others, or name `{path}` as the book. To leave that folder out, start its name with a dot.",
  "mistake.step": "The run of the link `{url}` has only {count} steps. Use one of them, or `last`.",
  "mistake.answer":
    "At step {step} of `{call}`, the answer to `{name}` is not a whole number or one of its choices. Mend its `ask`.",
};
