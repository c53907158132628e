import { effect } from "@preact/signals";
import { hydrate } from "preact";
import { queryFor } from "../../lesson/address.ts";
import { focusTimeline } from "../core/dom.ts";
import { isEmbedded } from "../core/embed.tsx";
import { Session } from "../core/session.ts";
import { attach, pageData } from "../page.ts";
import { guardProgress, noteProgress } from "../storage/progress.ts";
import { Address, requestIn } from "./address.ts";
import { Inputs } from "./inputs.ts";
import { LessonPlayer } from "./lesson-player.tsx";

const session = new Session(await pageData(), Inputs);
const container = attach(session);
const { inputs } = session;
const address = new Address();

// On a slow connection the reader may have started typing before this script arrived.
for (const field of container.querySelectorAll<HTMLInputElement>(".field input, .field textarea")) {
  if (field.value !== field.defaultValue) inputs.edit(field.name, field.value);
}
const typedEarly = inputs.drafts.value;
hydrate(<LessonPlayer session={session} />, container);

const currentQuery = () =>
  queryFor(session.summary.value, session.view.value.step, [
    ...inputs.activities.flags,
    ...(session.presenting.value ? ["present"] : []),
    ...(isEmbedded() ? ["embed"] : []),
  ]);

/** False while the address names a run that is not on show: one still loading, or one refused. */
let followsPlayer = false;
/** So that a page opened with no query keeps none until something changes. */
let settled = "";

inputs.onOpened = (cause) => {
  followsPlayer = true;
  settled = currentQuery();
  // A frame shares its history with the page around it.
  if (cause === "reader" && !isEmbedded()) address.push(settled);
  else if (location.search) address.replace(settled);
};

effect(() => {
  const query = currentQuery();
  if (followsPlayer && query !== settled) address.replace(query);
  settled = query;
  const language = document.querySelector<HTMLAnchorElement>("a.language");
  if (language) language.search = followsPlayer ? query : location.search;
});

guardProgress(session.data.slug);
noteProgress(session.data.slug, {});
effect(() => {
  const isAtEnd = session.view.value.step === session.summary.value.steps;
  if (isAtEnd && !inputs.isOwnCode) noteProgress(session.data.slug, { isWatched: true });
});

async function openAddress(): Promise<void> {
  followsPlayer = false;
  address.arrived();
  const query = new URLSearchParams(location.search);
  session.presenting.value = query.has("present");
  inputs.activities.follow(query);
  const request = requestIn(location.search, session.data.summary.language);
  const { bug } = inputs.data.service;
  // With no input of its own, the bug opens on the one that shows it.
  const isBare =
    inputs.activities.current.value === "bug" && "typed" in request && request.typed.length === 0;
  await inputs.open(
    bug && isBare ? { code: request.code, step: request.step ?? "1", example: bug.example } : request,
    "address",
  );
}

addEventListener("popstate", () => {
  // A link to the article changes only the fragment, and leaves the run alone.
  if (location.search !== address.current) openAddress();
});

document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[data-run]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // The entry that is left keeps its place in the article, for Back to return to.
  const query = new URLSearchParams(link.search);
  // A link to an event holds in either listing; one to a step's number is about the Python run.
  if (session.summary.value.language === "cpp" && /^\D/.test(link.dataset.run ?? "")) {
    query.set("code", "cpp");
    query.set("step", link.dataset.run as string);
  }
  address.push(query.has("code") ? `?${query}` : link.search);
  scrollTo({ top: 0 });
  focusTimeline();
  openAddress();
});

await openAddress();
for (const [name, text] of Object.entries(typedEarly)) inputs.edit(name, text);
if (Object.keys(typedEarly).length > 0) inputs.submit();
