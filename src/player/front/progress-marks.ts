import { formatNumber, type Locale } from "../../locale/locale.ts";
import { isDone, progressIn } from "../storage/progress.ts";

const part = <Found extends HTMLElement>(within: ParentNode, selector: string) =>
  within.querySelector(selector) as Found;

function leadTo(link: HTMLAnchorElement, { href }: HTMLAnchorElement, title: string | undefined): void {
  link.href = href;
  link.textContent = `${link.dataset.text} ${title}`;
}

/** Ticks a route's lessons, counts them, and leads on to the first that is not done. */
function showRoute(route: HTMLElement, lang: Locale): void {
  const links = [...route.querySelectorAll<HTMLAnchorElement>(".stages a")];
  for (const link of links) {
    const progress = progressIn(link.dataset.slug ?? "");
    part(link, ".done").hidden = !isDone(progress) || progress.solved === "accepted";
    part(link, ".solved").hidden = progress.solved !== "accepted";
  }
  const left = links.filter((link) => !isDone(progressIn(link.dataset.slug ?? "")));
  const [count, onward] = [links.length - left.length, part<HTMLAnchorElement>(route, ".onward")];
  part<HTMLProgressElement>(route, "progress").value = count;
  part(route, ".count").textContent = formatNumber(count, lang);
  onward.hidden = !left[0];
  if (left[0] && count > 0) leadTo(onward, left[0], part(left[0], "bdi").textContent);
}

/** Marks each card and route with what the reader has done, and offers the lesson that they were in last. */
export function showProgress(cards: readonly HTMLAnchorElement[]): void {
  const lang = document.documentElement.lang as Locale;
  const lessons = cards.map((card) => ({ card, ...progressIn(card.dataset.slug ?? "") }));
  for (const { card, isWatched, predicted, isRepaired, solved } of lessons) {
    const done = {
      watched: isWatched,
      predicted,
      repaired: isRepaired,
      tried: solved === "tried",
      solved: solved === "accepted",
    };
    for (const [name, isShown] of Object.entries(done)) part(card, `.${name}`).hidden = !isShown;
    const score = predicted && [predicted.right, predicted.asked].map((count) => formatNumber(count, lang));
    part(card, ".predicted bdi").textContent = score?.join("/") ?? "";
  }
  for (const route of document.querySelectorAll<HTMLElement>(".route")) showRoute(route, lang);
  const [latest] = lessons.filter(({ visitedAt }) => visitedAt > 0).sort((a, b) => b.visitedAt - a.visitedAt);
  if (latest) leadTo(part(document, ".resume"), latest.card, part(latest.card, "h3").textContent);
}
