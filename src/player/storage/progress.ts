/** What the reader has done in a lesson. It never leaves the device. */
export interface LessonProgress {
  readonly visitedAt: number;
  readonly isWatched: boolean;
  /** Their best round of predictions. */
  readonly predicted: { readonly right: number; readonly asked: number } | null;
  readonly isRepaired: boolean;
  /** Their best submission to its problem. */
  readonly solved: "tried" | "accepted" | null;
}

const PREFIX = "gaam.progress.";
const VERSION = 2;
const NONE: LessonProgress = {
  visitedAt: 0,
  isWatched: false,
  predicted: null,
  isRepaired: false,
  solved: null,
};
const BEST_FIRST = ["accepted", "tried"] as const;

/** Whether a route may go on past it. */
export const isDone = ({ isWatched, predicted, isRepaired, solved }: LessonProgress): boolean =>
  isWatched || predicted !== null || isRepaired || solved === "accepted";

/** Nothing for a record that a newer version wrote. A damaged one counts as no progress. */
export function parseProgress(text: string | null): LessonProgress | undefined {
  try {
    const { version, visitedAt, isWatched, predicted, isRepaired, solved } = JSON.parse(text ?? "");
    // Version 1 has no `solved`.
    if (version !== 1 && version !== VERSION) return version > VERSION ? undefined : NONE;
    const { right, asked } = predicted ?? {};
    return {
      visitedAt: Number(visitedAt) || 0,
      isWatched: isWatched === true,
      predicted: Number.isInteger(right) && Number.isInteger(asked) ? { right, asked } : null,
      isRepaired: isRepaired === true,
      solved: BEST_FIRST.find((each) => each === solved) ?? null,
    };
  } catch {
    return NONE;
  }
}

/** Storage may be denied. */
export function progressIn(slug: string): LessonProgress {
  try {
    return parseProgress(localStorage.getItem(PREFIX + slug)) ?? NONE;
  } catch {
    return NONE;
  }
}

/** Progress only grows, so two records merge in either order. */
function merged(a: LessonProgress, b: LessonProgress): LessonProgress {
  const rounds = [a, b].flatMap(({ predicted }) => predicted ?? []);
  return {
    visitedAt: Math.max(a.visitedAt, b.visitedAt),
    isWatched: a.isWatched || b.isWatched,
    predicted: rounds.sort((x, y) => y.right - x.right || x.asked - y.asked)[0] ?? null,
    isRepaired: a.isRepaired || b.isRepaired,
    solved: BEST_FIRST.find((each) => each === a.solved || each === b.solved) ?? null,
  };
}

/** Returns whether it was kept. With no storage, a lesson still works. */
export function addProgress(slug: string, news: LessonProgress): boolean {
  try {
    const before = parseProgress(localStorage.getItem(PREFIX + slug));
    if (before)
      localStorage.setItem(PREFIX + slug, JSON.stringify({ version: VERSION, ...merged(before, news) }));
    return before !== undefined;
  } catch {
    return false;
  }
}

export function allProgress(): (LessonProgress & { slug: string })[] {
  const slugs = Object.keys(localStorage).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return slugs.map((slug) => ({ slug, ...progressIn(slug) }));
}

export function noteProgress(slug: string, news: Partial<LessonProgress>): void {
  addProgress(slug, { ...NONE, ...news, visitedAt: Date.now() });
  if (news.predicted || news.isRepaired || news.solved) askToPersist();
}

/** Local storage has no lock, so another tab may write from a stale reading. This puts back what it dropped. */
export function guardProgress(slug: string): void {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    // A write that changes nothing raises no event, so two tabs soon settle.
    if (key === PREFIX + slug && newValue) addProgress(slug, parseProgress(oldValue) ?? NONE);
  });
}

let hasAsked = false;

/** Asks the browser not to evict what the site has stored. Firefox puts that to the reader, so call it only once they have work to keep. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
