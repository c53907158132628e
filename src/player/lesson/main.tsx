import { effect } from "@preact/signals";
import { hydrate } from "preact";
import { queryFor } from "../../lesson/address.ts";
import { isEmbedded } from "../core/embed.tsx";
import { adoptFigures } from "../core/figures.ts";
import { viewsFrom } from "../core/head-start.ts";
import { attach, pageData } from "../page.ts";
import { guardProgress, noteProgress } from "../storage/progress.ts";
import { Address, requestIn } from "./address.ts";
import type { LessonData } from "./inputs.ts";
import { LessonPlayer } from "./lesson-player.tsx";
import { newLessonPage } from "./page.ts";
import { followReader } from "./reading.ts";

const session = newLessonPage((await pageData()) as LessonData);
const container = attach(session);
const { inputs, activities, stepper, modes, data } = session;
const address = new Address();

// On a slow connection the reader may have started typing before this script arrived.
for (const field of container.querySelectorAll<HTMLInputElement>(".field input, .field textarea")) {
  if (field.value !== field.defaultValue) inputs.edit(field.name, field.value);
}
const typedEarly = inputs.drafts.value;
// And they may have taken some of the steps that were rendered with the page.
if (container.dataset.step) {
  stepper.startWith(viewsFrom(data.view, data.headStart));
  if (container.dataset.step !== "1") stepper.seek(Number(container.dataset.step));
  delete container.dataset.step;
}
hydrate(<LessonPlayer {...session} />, container);

const currentQuery = () =>
  queryFor(stepper.summary.value, stepper.view.value.step, [
    ...activities.flags,
    ...(modes.isPresenting.value ? ["present"] : []),
    ...(isEmbedded() ? ["embed"] : []),
  ]);

/** False while the address names a run that is not on show: one still loading, or one refused. */
let followsPlayer = false;
/** So that a page opened with no query keeps none until something changes. */
let settled = "";

inputs.whenOpened((cause) => {
  followsPlayer = true;
  settled = currentQuery();
  // A frame shares its history with the page around it.
  if (cause === "reader" && !isEmbedded()) address.push(settled);
  else if (location.search || stepper.view.peek().step > 1) address.replace(settled);
});

effect(() => {
  const query = currentQuery();
  if (followsPlayer && query !== settled) address.replace(query);
  settled = query;
  const language = document.querySelector<HTMLAnchorElement>("a.language");
  if (language) language.search = followsPlayer ? query : location.search;
});

guardProgress(data.slug);
noteProgress(data.slug, {});
effect(() => {
  if (stepper.isAtEnd && !inputs.isOwnCode) noteProgress(data.slug, { isWatched: true });
});

async function openAddress(): Promise<void> {
  followsPlayer = false;
  address.arrived();
  const query = new URLSearchParams(location.search);
  modes.present(query.has("present"));
  activities.follow(query);
  const request = requestIn(location.search, data.summary.language);
  const { example } = activities.current.listings ?? {};
  // With no input of its own, an activity's listing opens on the one that is meant for it.
  const isBare = example !== undefined && "typed" in request && request.typed.length === 0;
  await inputs.open(isBare ? { code: request.code, step: request.step ?? "1", example } : request, "address");
}

addEventListener("popstate", () => {
  // A link to the article changes only the fragment, and leaves the run alone.
  if (location.search !== address.current) openAddress();
});

const showBeside = followReader(session);
document.querySelector<HTMLAnchorElement>(".bar .topic")?.addEventListener("click", async (event) => {
  const { href, dataset } = event.currentTarget as HTMLAnchorElement;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await import("./contents-dialog.tsx")
    .then(({ openContents }) => openContents(session, dataset.contents as string))
    // The front page has the contents too.
    .catch(() => location.assign(href));
});

document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-run]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const query = new URLSearchParams(link.search);
  const { language } = stepper.summary.value;
  // A link to an event holds in any listing; one to a step's number is about the first.
  if (language !== data.summary.language && /^\D/.test(link.dataset.run ?? "")) {
    query.set("code", language);
    query.set("step", link.dataset.run as string);
  }
  address.push(query.has("code") ? `?${query}` : link.search);
  showBeside(link);
  openAddress();
});

await openAddress();
// What has been typed since is newer.
for (const [name, text] of Object.entries({ ...typedEarly, ...inputs.drafts.value })) inputs.edit(name, text);
if (Object.keys(typedEarly).length > 0) inputs.submit();
adoptFigures();
