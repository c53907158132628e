export const mistakes = {
  "live.title": "The lesson has a mistake",
  "live.how": "Save the file, and this page loads again.",
  "mistake.slug":
    "`{name}` cannot name a lesson. Use letters, digits and hyphens, and neither `playground` nor `offline`.",
  "mistake.noListing": "The lesson has no program. Write it in one of `{names}`.",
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
    "This folder has no picture called `{name}`. Put a PNG, JPEG, GIF, WebP or SVG file beside this one.",
  "mistake.print": "The page can show this, but a PDF cannot: `{reason}`. Write it in a plainer way.",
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
    "The listings disagree: `{call}` is `{a}` in `{one}` and `{b}` in `{other}`. Mend one of them.",
  "mistake.counts":
    "The listings disagree: in `{call}`, `{name}` fires {a} times in `{one}` and {b} in `{other}`. Give both the same steps and names.",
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
  "mistake.noLesson": "There is no lesson called `{name}`. Choose among `{names}`.",
  "mistake.circle": "These lessons need each other in a circle: `{names}`. Take one out of `needs`.",
  "mistake.early": "The route has `{name}` before `{other}`, which it needs. Move `{other}` up.",
  "mistake.problemFile": "The problem lacks a file. Add one of these: `{names}`.",
  "mistake.format": "This format is wrong. {reason}",
  "mistake.statement": "A statement cannot show or link to a run. Take out `{reason}`.",
  "mistake.test": "This program fails the test `{name}`. {reason} Mend it, or the answer that it is held to.",
  "mistake.helper": "{reason} Mend it, or the format.",
};
