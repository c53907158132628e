// The panels, in the order of their tabs. `worker/panels.ts` has what each asks of a step.
import type { FunctionComponent } from "preact";
import type { MessageKey } from "../../locale/messages.ts";
import type { PanelName } from "../../worker/panels.ts";
import type { RunSummary } from "../../worker/viewer.ts";
import type { Session } from "../session.ts";
import { Stack, Tree } from "./calls.tsx";
import { Listing } from "./listing.tsx";
import { Origin } from "./origin.tsx";
import { Output } from "./output.tsx";
import { Variables } from "./variables.tsx";

interface Panel {
  readonly Body: FunctionComponent<Session>;
  readonly title: MessageKey;
  /** If its title is too long for a phone's tab. */
  readonly tab?: MessageKey;
  /** `usual` is the run that the page opens with, so that a lesson keeps its layout on a small input. */
  readonly isOffered?: (run: RunSummary, usual: RunSummary) => boolean;
  /** On a wide screen it has a place of its own in `panels.css`. All others take turns in one card. */
  readonly hasPlace?: boolean;
  /** Even while hidden: the browser may print it, or it tells the worker what it needs. */
  readonly isAlwaysDrawn?: boolean;
  /** Whether it should have the first turn there. */
  readonly suits?: (run: RunSummary) => boolean;
}

const hasCalls: Panel["isOffered"] = (run, usual) => run.hasCalls || usual.hasCalls;

export const PANELS: Record<PanelName, Panel> = {
  code: { Body: Listing, title: "code", hasPlace: true, isAlwaysDrawn: true },
  variables: { Body: Variables, title: "variables", hasPlace: true },
  stack: { Body: Stack, title: "stack", tab: "stackTab", hasPlace: true, isOffered: hasCalls },
  tree: {
    Body: Tree,
    title: "tree",
    tab: "treeTab",
    isAlwaysDrawn: true,
    isOffered: hasCalls,
    suits: (run) => run.isRecursive,
  },
  origin: { Body: Origin, title: "origin", tab: "originTab", suits: () => true },
  output: { Body: Output, title: "output", hasPlace: true, isOffered: (run) => run.prints },
};
