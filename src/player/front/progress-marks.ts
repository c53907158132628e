import { formatNumber, type Locale } from "../../locale/locale.ts";
import { progressIn } from "../storage/progress.ts";

/** Marks each card with what the reader has done, and offers the lesson that they were in last. */
export function showProgress(cards: readonly HTMLAnchorElement[]): void {
  const lang = document.documentElement.lang as Locale;
  const lessons = cards.map((card) => ({ card, ...progressIn(card.dataset.slug ?? "") }));
  for (const { card, isWatched, predicted, isRepaired } of lessons) {
    const done = { watched: isWatched, predicted, repaired: isRepaired };
    for (const [name, isDone] of Object.entries(done))
      (card.querySelector(`.${name}`) as HTMLElement).hidden = !isDone;
    const score = predicted && [predicted.right, predicted.asked].map((count) => formatNumber(count, lang));
    (card.querySelector(".predicted bdi") as HTMLElement).textContent = score?.join("/") ?? "";
  }
  const [latest] = lessons.filter(({ visitedAt }) => visitedAt > 0).sort((a, b) => b.visitedAt - a.visitedAt);
  if (!latest) return;
  const link = document.querySelector(".resume") as HTMLAnchorElement;
  link.href = latest.card.href;
  link.textContent = `${link.dataset.text} ${latest.card.querySelector("h3")?.textContent}`;
}
