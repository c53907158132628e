import { hydrate } from "preact";
import { attach, pageData } from "../page.ts";
import { guardProgress } from "../storage/progress.ts";
import { newSolvePage, SolvePlayer } from "./page.tsx";
import type { SolveData } from "./solving.ts";

const page = newSolvePage((await pageData("all")) as SolveData);
hydrate(<SolvePlayer {...page} />, attach(page));
guardProgress(page.data.slug);
await page.solving.resume();
