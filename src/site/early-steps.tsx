// On a slow connection a lesson is on show for two seconds before its player arrives. Meanwhile Next and
// Previous work on steps that were rendered with the page.
import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { reveal } from "../player/core/dom.ts";
import { viewsFrom } from "../player/core/head-start.ts";
import type { LessonData } from "../player/lesson/inputs.ts";
import { LessonPlayer } from "../player/lesson/lesson-player.tsx";
import { newLessonPage } from "../player/lesson/page.ts";
import { type Edit, editsBetween } from "./html-changes.ts";
import { inlineJson } from "./layout.tsx";

/** About as many as a reader takes in that time. Each delays the player a little. */
const MOST = { steps: 3, characters: 24_000 };

/** Runs in the page, as its source text. The player takes over by removing `data-step`. */
function stepEarly(steps: readonly (readonly Edit[])[], bringIntoView: typeof reveal): void {
  const player = document.getElementById("player") as HTMLElement;
  const undoing: Edit[][] = [];
  const make = ([path, value, attribute]: Edit): Edit => {
    const element = path.reduce<Element>((parent, at) => parent.children[at] as Element, player);
    const was = attribute ? element.getAttribute(attribute) : element.innerHTML;
    if (!attribute) element.innerHTML = value ?? "";
    else if (value === null) element.removeAttribute(attribute);
    else element.setAttribute(attribute, value);
    return [path, was, attribute];
  };
  const move = (event: Event, isOn: unknown, isBack: unknown) => {
    if (!player.dataset.step || !(isOn || isBack)) return;
    event.preventDefault();
    const next = steps[undoing.length];
    if (isBack) undoing.pop()?.forEach(make);
    else if (next) undoing.push(next.map(make));
    player.dataset.step = `${1 + undoing.length}`;
    bringIntoView(player.querySelector(".listing"), ".current");
  };
  if (!location.search) player.dataset.step = "1";
  addEventListener("click", (event) => {
    const target = event.target as Element;
    move(event, target.closest(".step-on"), target.closest(".step-back"));
  });
  addEventListener("keydown", (event) => {
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(event.target as Element).matches("body, .transport *")) return;
    move(event, event.key === "ArrowRight", event.key === "ArrowLeft");
  });
}

export function EarlySteps({ data }: { data: LessonData }): VNode {
  const json = inlineJson(earlyStepsOf(data));
  return <script dangerouslySetInnerHTML={{ __html: `(${stepEarly})(${json},${reveal})` }} />;
}

function earlyStepsOf(data: LessonData): Edit[][] {
  const pages = viewsFrom(data.view, data.headStart.slice(0, MOST.steps)).map((view) =>
    render(<LessonPlayer {...newLessonPage({ ...data, view })} />),
  );
  const steps = pages.slice(1).map((page, at) => editsBetween(pages[at] ?? "", page));
  while (JSON.stringify(steps).length > MOST.characters) steps.pop();
  return steps;
}
