/** What the reader has done in a lesson. It never leaves the device. */
export interface Progress {
  readonly visitedAt: number;
  readonly isWatched: boolean;
  /** Their best round of predictions. */
  readonly predicted: { readonly right: number; readonly asked: number } | null;
  readonly isRepaired: boolean;
}

/** Each lesson has a key of its own, so that two tabs never write over each other's. */
const PREFIX = "gaam.progress.";
const VERSION = 1;
const NONE: Progress = { visitedAt: 0, isWatched: false, predicted: null, isRepaired: false };

/** Nothing for a record that a newer version wrote. A damaged one counts as no progress. */
export function parseProgress(text: string | null): Progress | undefined {
  try {
    const { version, visitedAt, isWatched, predicted, isRepaired } = JSON.parse(text ?? "");
    if (version !== VERSION) return version > VERSION ? undefined : NONE;
    const { right, asked } = predicted ?? {};
    return {
      visitedAt: Number(visitedAt) || 0,
      isWatched: isWatched === true,
      predicted: Number.isInteger(right) && Number.isInteger(asked) ? { right, asked } : null,
      isRepaired: isRepaired === true,
    };
  } catch {
    return NONE;
  }
}

/** Storage may be denied. */
export function progressIn(slug: string): Progress {
  try {
    return parseProgress(localStorage.getItem(PREFIX + slug)) ?? NONE;
  } catch {
    return NONE;
  }
}

export function noteProgress(slug: string, news: Partial<Progress>): void {
  try {
    const before = parseProgress(localStorage.getItem(PREFIX + slug));
    if (!before) return;
    const isBetter = (news.predicted?.right ?? -1) >= (before.predicted?.right ?? 0);
    const { predicted } = isBetter ? news : before;
    const after = { version: VERSION, ...before, ...news, predicted, visitedAt: Date.now() };
    localStorage.setItem(PREFIX + slug, JSON.stringify(after));
  } catch {
    // With no storage, the lesson still works.
  }
}
