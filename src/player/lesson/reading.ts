// Keeps the player in view while the article is read: beside it on a wide screen, and in a sheet on a phone.
import { effect } from "@preact/signals";
import type { Parts } from "../session.ts";

/** The article has to come this far up the screen. */
const ARRIVED = 0.3;
/** A variable, or one of its cells. */
const VARIABLE = /^([\p{L}_][\p{L}\d_]*)(\[.*\])?$/u;

/** Returns what to call when a link in the article moves the player. */
export function followReader({ modes, stepper }: Parts<"modes" | "stepper">): (link: Element) => void {
  const article = document.getElementById("article") as HTMLElement;
  const berth = document.querySelector(".berth") as HTMLElement;
  const wide = matchMedia("(min-width: 900px)");
  /** How far down the screen the article may go before the player returns to its place. */
  let leeway = 0;
  const articleTop = () => article.getBoundingClientRect().top;

  const follow = () => {
    const isReading = article.offsetHeight > 0 && articleTop() < Math.max(leeway, ARRIVED * innerHeight);
    const dock = modes.dock.peek();
    if (!isReading) leeway = 0;
    if (!isReading || modes.isEditing.peek()) modes.dockAt(undefined);
    else if (wide.matches) modes.dockAt("beside");
    else if (dock === "beside") modes.dockAt(undefined);
  };
  for (const type of ["scroll", "resize"]) addEventListener(type, follow, { passive: true });
  // The page must not move up into the room that the player leaves.
  effect(() => {
    berth.style.height = modes.dock.value
      ? berth.style.height || `${berth.getBoundingClientRect().height}px`
      : "";
  });
  follow();

  article.addEventListener("pointerover", ({ target }) => {
    const name = VARIABLE.exec((target as Element).closest(":not(pre) > code")?.textContent ?? "")?.[1];
    if (name !== stepper.pointed.peek()) stepper.set("pointed", name);
  });
  article.addEventListener("mouseleave", () => stepper.set("pointed", undefined));

  return (link) => {
    article.querySelector("[aria-current]")?.removeAttribute("aria-current");
    link.setAttribute("aria-current", "step");
    leeway = articleTop() + 40;
    modes.edit(false);
    // The sheet keeps clear of the link, since the page does not scroll.
    const isLow = link.getBoundingClientRect().bottom > innerHeight / 2;
    modes.dockAt(wide.matches ? "beside" : isLow ? "above" : "below");
  };
}
