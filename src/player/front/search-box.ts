import { search } from "../../locale/search.ts";

/** Hides the cards that do not match, as the reader types. Enter opens the first that does. */
export function listenForSearch(cards: readonly HTMLAnchorElement[]): void {
  const form = document.querySelector(".search") as HTMLFormElement;
  const field = form.querySelector("input") as HTMLInputElement;
  const entries = cards.map((card) => ({
    card,
    names: card.dataset.names?.split(" ") ?? [],
    about: card.dataset.about?.split(" ") ?? [],
  }));
  const filter = () => {
    const found = search(entries, field.value);
    for (const entry of entries) entry.card.hidden = !found.includes(entry);
    for (const chapter of document.querySelectorAll<HTMLElement>(".chapters section"))
      chapter.hidden = !found.some(({ card }) => chapter.contains(card));
    const none = document.querySelector(".none-found") as HTMLElement;
    none.textContent = found.length > 0 ? "" : (none.dataset.text ?? "");
    return found;
  };
  field.addEventListener("input", () => {
    filter();
    // On a phone the keyboard takes half the screen, and the results need the rest.
    form.scrollIntoView({ block: "start" });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) filter()[0]?.card.click();
  });
  // The reader may have typed before this script arrived.
  filter();
}
