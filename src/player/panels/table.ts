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
  readonly isOffered?: (run: RunSummary) => boolean;
  /** On a wide screen it has a place of its own in `panels.css`. All others take turns in one card. */
  readonly hasPlace?: boolean;
  /** Whether it should have the first turn there. */
  readonly suits?: (run: RunSummary) => boolean;
}

export const PANELS: Record<PanelName, Panel> = {
  code: { Body: Listing, title: "code", hasPlace: true },
  variables: { Body: Variables, title: "variables", hasPlace: true },
  stack: { Body: Stack, title: "stack", tab: "stackTab", hasPlace: true },
  tree: { Body: Tree, title: "tree", tab: "treeTab", suits: (run) => run.isRecursive },
  origin: { Body: Origin, title: "origin", tab: "originTab", suits: () => true },
  output: { Body: Output, title: "output", hasPlace: true, isOffered: (run) => run.prints },
};
