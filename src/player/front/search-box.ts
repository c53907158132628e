import type { Contents } from "./contents.ts";

/** Shows the cards that match, best first, as the reader types. Enter opens the first, and Back finds the search again. */
export function listenForSearch(cards: readonly HTMLAnchorElement[]): void {
  const form = document.querySelector(".search") as HTMLFormElement;
  const field = form.querySelector("input") as HTMLInputElement;
  const [results, status] = [".results", ".none-found"].map((name) => document.querySelector(name)) as [
    HTMLElement,
    HTMLElement,
  ];
  const homes = cards.map((card) => card.parentElement as HTMLElement);
  let contents: Promise<Contents | undefined> | undefined;
  const load = () => {
    contents ??= import("./contents.ts")
      .then(({ contentsAt }) => contentsAt(form.dataset.contents as string))
      .catch(() => {
        contents = undefined;
        return undefined;
      });
    return contents;
  };

  async function show(): Promise<HTMLAnchorElement | undefined> {
    const loaded = field.value.trim() ? await load() : undefined;
    const query = field.value.trim();
    const found = (loaded?.find(query) ?? []).flatMap(
      (slug) => cards.find((card) => card.dataset.slug === slug) ?? [],
    );
    for (const [at, card] of cards.entries()) homes[at]?.append(card);
    results.append(...found);
    (document.querySelector(".browsing") as HTMLElement).hidden = Boolean(query && loaded);
    status.textContent = (query && found.length === 0 && status.dataset[loaded ? "none" : "failed"]) || "";
    return found[0];
  }

  const remember = () => {
    const query = field.value.trim();
    history.replaceState(
      null,
      "",
      query ? `?${new URLSearchParams({ q: query })}#lessons` : location.pathname,
    );
  };
  field.addEventListener("focus", load);
  field.addEventListener("input", () => {
    show();
    // On a phone the keyboard takes half the screen, and the results need the rest.
    form.scrollIntoView({ block: "start" });
  });
  field.addEventListener("change", remember);
  results.addEventListener("click", remember);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    (await show())?.click();
  });
  // The reader may have typed before this script arrived.
  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (field.value) show();
}
