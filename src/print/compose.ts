import { encode } from "uqr";
import type { PrintedArticle } from "../article/typst.ts";
import type { Tokens } from "../languages/highlight.ts";
import { directionOf, type Locale } from "../locale/locale.ts";
import { type MessageKey, message, messageText } from "../locale/messages.ts";
import { explainOutcome } from "../run/outcome.ts";
import { runReport } from "../run/report.ts";
import { trimmedTree } from "../run/tree.ts";
import { PALETTE } from "../scene/palette.ts";
import type { Scene } from "../scene/scene.ts";
import { cut } from "../trace/repr.ts";
import type { Document } from "./engine.ts";
import { fitted, frameAt, wholePicture } from "./frames.ts";
import { rowsAround, unindented, wrapListing } from "./listing.ts";
import maths from "./maths.typ?raw";
import type { Plan } from "./plan.ts";
import type { Subject } from "./subject.ts";
import template from "./template.typ?raw";
import { type Worksheet, worksheetVersions } from "./worksheet.ts";

const LABELS = [
  "book",
  "input",
  "code",
  "variables",
  "stack",
  "tree",
  "invariant",
  "print.run",
  "print.result",
  "print.output",
  "print.live",
  "print.missing",
  "print.name",
  "print.questions",
  "print.cover",
  "print.answer",
  "print.because",
  "print.key",
] as const satisfies readonly MessageKey[];
const TEMPLATES = { "main.typ": template, "maths.typ": maths };
const SLIDE_LISTING = { columns: 64, rows: 24, rowsBesideState: 12 };
/** Wider shows more calls, in smaller text. */
const TREE_WIDTHS = [720, 1100];
/** Denser than this, a phone cannot read the code at its printed size. */
const LONGEST_QR = 600;

export interface PrintSources {
  readonly lines: readonly Tokens[];
  readonly article?: PrintedArticle | undefined;
  readonly worksheet?: Worksheet;
  /** The address of the top of the site, if it is known. */
  readonly site?: string | undefined;
}

function qrCode(url: string): string {
  const { data, size } = encode(url, { ecc: "M", border: 2 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}"><path d="${path}"/></svg>`;
}

/** With no address, a link leads from the place where a site keeps its handouts. */
function linkTo({ pathTo }: Subject, site: string | undefined, step: number) {
  return pathTo
    ? { url: (site ?? "../../") + pathTo(step), text: cut((site ?? "/") + pathTo(step), 260) }
    : null;
}

function firstRows(text: readonly string[], count: number): string[] {
  const rows = text.slice(0, count).map((row) => cut(row, 640 / Math.min(count, text.length)));
  const wrapped = wrapListing(
    rows.map((row) => [[row, ""]]),
    84,
  ).map(({ tokens }) => tokens.map(([piece]) => piece).join(""));
  return text.length > count ? [...wrapped, "…"] : wrapped;
}

function finalTree(subject: Subject): Scene {
  const trees = TREE_WIDTHS.map((width) => subject.finalTree({ width, height: width / 3 }));
  const calls = (scene: Scene) => scene.targets?.length ?? 0;
  return trimmedTree(trees.reduce((best, tree) => (calls(tree) > calls(best) ? tree : best)));
}

function ending(subject: Subject, site: string | undefined) {
  const { trace, lang } = subject;
  const { result, steps, stdout } = runReport(trace, lang);
  const link = linkTo(subject, site, 1);
  return {
    result: result === null ? [] : firstRows([result], 1),
    stop: trace.outcome.status === "finished" ? [] : fitted(explainOutcome(trace.outcome, lang), 240),
    totals: message(lang, "stepTotals", steps),
    inputs: firstRows(subject.inputs, 7),
    output: stdout ? firstRows(stdout.trimEnd().split("\n"), 8) : [],
    tree: trace.callCount > 1 ? wholePicture(finalTree(subject), { width: 174, height: 60 }) : null,
    link,
    qr: link && site && link.url.length <= LONGEST_QR ? qrCode(link.url) : null,
  };
}

const looks = (lang: Locale) => ({
  lang,
  direction: directionOf(lang),
  colours: Object.fromEntries(Object.entries(PALETTE).map(([tone, [light]]) => [tone, light])),
  labels: Object.fromEntries(LABELS.map((key) => [key, messageText(lang, key)])),
});

/** An article with no run, as a handout would set it. */
export function composeArticle({ source, figures }: PrintedArticle, lang: Locale): Document {
  const data = {
    ...looks(lang),
    kind: "article",
    paper: "a4",
    title: "",
    summary: "",
    description: [],
    figures,
  };
  return { templates: TEMPLATES, article: source, data };
}

/** The run goes to Typst as data and never as markup, so a program's text stays text. */
export function compose(
  subject: Subject,
  plan: Plan,
  { lines, article, site, worksheet }: PrintSources,
): Document {
  const { lang, title, summary, answer, verdicts } = subject;
  const { request, storyboard } = plan;
  const isSlides = request.kind === "slides";
  const rows = wrapListing(
    isSlides ? lines : lines.map(unindented),
    isSlides ? SLIDE_LISTING.columns : storyboard.columns > 1 ? 47 : 100,
  );
  const sharesColumn = storyboard.showsVariables && subject.picture;
  const stateRows = isSlides ? (subject.picture ? 9 : 16) : subject.picture ? 18 : 9;
  const isHandout = request.kind === "handout";
  const frames = plan.steps.map((step) => {
    const frame = frameAt(subject, step, storyboard, stateRows);
    const own = rows.filter((row) => row.line === frame.line).slice(0, 2);
    const count = sharesColumn ? SLIDE_LISTING.rowsBesideState : SLIDE_LISTING.rows;
    return {
      ...frame,
      rows: isSlides ? rowsAround(rows, frame.line, count) : own,
      url: (site && linkTo(subject, site, step)?.url) ?? null,
    };
  });
  const data = {
    kind: request.kind,
    paper: request.paper,
    ...looks(lang),
    title: cut(title, 60),
    summary,
    description: worksheet ? [] : fitted(subject.description, 170),
    answer: answer && !worksheet ? { state: answer.state, statement: fitted(answer.text, 240) } : null,
    verdicts: (worksheet ? [] : verdicts).map(({ state, statement, status, reason }) => ({
      state,
      statement,
      status,
      reason: fitted(reason, 170),
    })),
    listing: plan.listing,
    storyboard,
    frames,
    worksheet: worksheet
      ? { isKey: worksheet.isKey, versions: worksheetVersions(worksheet, storyboard) }
      : null,
    ending: isHandout ? ending(subject, site) : null,
    figures: (isHandout && article?.figures) || [],
  };
  return {
    templates: TEMPLATES,
    article: (isHandout && article?.source) || "",
    data,
  };
}
