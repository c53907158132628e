// The front page's script. It is kept apart from the player, so that the page is light.
import { adoptFigures } from "../core/figures.ts";
import { playDemo } from "./demo.ts";
import { showProgress } from "./progress-marks.ts";
import { listenForSearch } from "./search-box.ts";
import { listenForWork } from "./work-buttons.ts";

const cards = [...document.querySelectorAll<HTMLAnchorElement>(".lesson-card")];

listenForSearch(cards);
showProgress(cards);
// Back from a lesson, the browser may show the page as it was left.
addEventListener("pageshow", () => showProgress(cards));
listenForWork(() => showProgress(cards));
adoptFigures();
playDemo(document.querySelector(".demo") as HTMLElement);
