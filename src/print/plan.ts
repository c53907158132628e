// Everything but the article has a fixed size on paper, so pages are counted without the engine.
// Lengths are in millimetres, and match `template.typ`.
import type { Tokens } from "../languages/highlight.ts";
import { Refusal } from "../locale/messages.ts";
import { fitScale, type Size } from "../scene/camera.ts";
import { type ListingRow, wrapListing } from "./listing.ts";
import type { PrintRequest, Selection } from "./request.ts";
import type { Subject } from "./subject.ts";

const MOST_PAGES = 300;

/** The same on A4 and Letter, so that both break their pages alike. */
const BODY = { width: 174, height: 238 };
const HEADING = 12;
const GUTTER = 4;
/** A frame's number, narration, line and padding. */
const AROUND_PICTURE = { width: 6, height: 29 };
/** What a frame's variables leave for its picture. */
const BESIDE_VARIABLES = 0.58;
const SLIDE_PICTURE = { width: 165, height: 136 };
const LISTING = { columns: 84, rows: 49, rowsForTitle: 8, rowsForVerdicts: 5, rowsPerVerdict: 3 };

/** Text in a scene is some 15 units high. At this many millimetres to a unit it comes to 6 pt. */
export const LEGIBLE_SCALE = 0.14;

export interface Storyboard {
  readonly columns: number;
  readonly rows: number;
  /** The room for each picture. */
  readonly picture: Size;
  /** Whether the picture is too large to read, and so comes with an enlarged detail. */
  readonly hasDetail: boolean;
  readonly showsVariables: boolean;
}

export interface Plan {
  readonly request: PrintRequest;
  readonly steps: readonly number[];
  readonly storyboard: Storyboard;
  /** The listing's rows, by page. The verdicts go on its last page. */
  readonly listing: readonly (readonly ListingRow[])[];
  readonly pages: number;
}

const perPage = ({ columns, rows }: Storyboard) => columns * rows;

/** The most frames to a page that leave the picture legible. */
function storyboardFor({ picture, trace, ...subject }: Subject, { kind, steps }: PrintRequest): Storyboard {
  const showsVariables =
    kind !== "worksheet" && (typeof steps === "object" || subject.showsVariables === true);
  const scene = picture?.(trace.stepCount);
  const board = (columns: number, rows: number, room?: Size): Storyboard => {
    const width = (BODY.width + GUTTER) / columns - GUTTER - AROUND_PICTURE.width;
    const height = (BODY.height - HEADING + GUTTER) / rows - GUTTER - AROUND_PICTURE.height;
    const size = room ?? { width: width * (showsVariables ? BESIDE_VARIABLES : 1), height };
    const hasDetail = scene !== undefined && fitScale(scene, size) < LEGIBLE_SCALE * (room ? 1.5 : 1);
    return { columns, rows, picture: size, hasDetail, showsVariables };
  };
  if (kind === "slides") return board(1, 1, SLIDE_PICTURE);
  if (!scene) return board(2, 3);
  // A worksheet's frames are written on.
  const smallest = kind === "worksheet" ? [] : [board(2, 3)];
  const choices = showsVariables ? [board(1, 2)] : [...smallest, board(2, 2), board(1, 2)];
  return choices.find(({ hasDetail }) => !hasDetail) ?? (showsVariables ? board(1, 1) : board(1, 2));
}

/** With no article, the title goes above the listing. */
function listingPages(lines: readonly Tokens[], verdicts: number, hasArticle: boolean): ListingRow[][] {
  const rows = wrapListing(lines, LISTING.columns);
  const above = hasArticle ? 0 : LISTING.rowsForTitle;
  const startOf = (page: number) => Math.max(0, page * LISTING.rows - above);
  const needed =
    above + rows.length + (verdicts && LISTING.rowsForVerdicts + verdicts * LISTING.rowsPerVerdict);
  const count = Math.ceil(needed / LISTING.rows);
  return Array.from({ length: count }, (_, page) => rows.slice(startOf(page), startOf(page + 1)));
}

/** A range is only counted here: it may be millions of steps long. */
function select(
  { trace, keySteps, eventSteps }: Subject,
  steps: Selection,
): { count: number; list: () => readonly number[] } {
  if (typeof steps === "string") {
    const list = steps === "key" ? keySteps : eventSteps;
    return { count: list.length, list: () => list };
  }
  if (steps.from > trace.stepCount)
    throw new Refusal("print.pastEnd", { from: steps.from, total: trace.stepCount });
  const count = Math.min(steps.to, trace.stepCount) - steps.from + 1;
  return { count, list: () => Array.from({ length: count }, (_, at) => steps.from + at) };
}

/** Each version has the listing and then its questions. `counts` are how many those are. */
export function planWorksheet(
  subject: Subject,
  request: PrintRequest,
  lines: readonly Tokens[],
  counts: readonly number[],
): Plan {
  const [storyboard, listing] = [storyboardFor(subject, request), listingPages(lines, 0, false)];
  const pages = counts.reduce(
    (sum, count) => sum + listing.length + Math.ceil(count / perPage(storyboard)),
    0,
  );
  if (pages <= MOST_PAGES) return { request, steps: [], storyboard, listing, pages };
  throw new Refusal("print.longWorksheet", { pages, most: MOST_PAGES });
}

/** Lays a request out, or refuses it and suggests a narrower one. */
export function planPrint(
  subject: Subject,
  request: PrintRequest,
  lines: readonly Tokens[],
  articlePages: number,
): Plan {
  const isHandout = request.kind === "handout";
  const listing = isHandout
    ? listingPages(lines, subject.verdicts.length + (subject.answer ? 1 : 0), articlePages > 0)
    : [];
  const fixedPages = isHandout ? articlePages + listing.length + 1 : 0;
  const storyboard = storyboardFor(subject, request);
  const { count, list } = select(subject, request.steps);
  const pages = fixedPages + Math.ceil(count / perPage(storyboard));
  if (pages <= MOST_PAGES) return { request, steps: list(), storyboard, listing, pages };

  const from = typeof request.steps === "object" ? request.steps.from : 1;
  const room =
    (MOST_PAGES - fixedPages) * perPage(storyboardFor(subject, { ...request, steps: { from, to: from } }));
  const values = { pages, most: MOST_PAGES, range: `${from}-${from + Math.min(room, 100) - 1}` };
  throw new Refusal(room > 0 ? "print.tooLong" : "print.listingTooLong", values);
}
