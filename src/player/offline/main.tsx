// The page on which a reader saves parts of the site.
import { render } from "preact";
import type { Locale } from "../../locale/locale.ts";
import { loadMessages } from "../../locale/messages.ts";
import { stampIn } from "../../offline/layout.ts";
import { Parts } from "../../offline/parts.ts";
import { Store } from "../../offline/store.ts";
import { Shelf } from "./shelf.tsx";

const lang = document.documentElement.lang as Locale;
const [version = ""] = stampIn(document.head.innerHTML);
const root = new URL("../../", location.href).href;

await loadMessages(lang, "all");
// Plain HTTP has neither, and a private window may refuse them.
const isAble = await Promise.resolve()
  .then(() => Promise.all([navigator.serviceWorker.getRegistration(), caches.keys()]))
  .catch(() => false);
render(
  <Shelf lang={lang} parts={isAble ? new Parts(new Store(root, version)) : undefined} />,
  document.getElementById("parts") as HTMLElement,
);
