import { signal } from "@preact/signals";
import type { PanelName } from "../../worker/panels.ts";

/** Where the player is while the article is read. */
type Dock = "beside" | "below" | "above";

/** What fills the page. */
export class Modes {
  readonly isEditing = signal(false);
  readonly isExporting = signal(false);
  readonly isPresenting = signal(false);
  readonly presentsListing = signal(false);
  readonly dock = signal<Dock | undefined>(undefined);
  readonly docksListing = signal(false);
  /** The panels that the reader has turned to, latest first. Of those that share a place, the latest is on show. */
  readonly panels = signal<readonly PanelName[]>([]);

  /** `onLeaveRun` is called when something else takes the run's place. */
  constructor(private readonly onLeaveRun: () => void) {}

  edit(isOn = true): void {
    if (isOn) this.onLeaveRun();
    this.isEditing.value = isOn;
  }

  export(isOn: boolean): void {
    this.onLeaveRun();
    this.isExporting.value = isOn;
  }

  present(isOn: boolean): void {
    this.isPresenting.value = isOn;
  }

  /** The view fills the window by itself, so it does not matter if full screen is refused, as on an iPhone. */
  toggleFullScreen(): void {
    this.present(!this.isPresenting.value);
    if (this.isPresenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  presentListing(isOn: boolean): void {
    this.presentsListing.value = isOn;
  }

  dockAt(dock: Dock | undefined): void {
    this.dock.value = dock;
  }

  dockListing(isOn: boolean): void {
    this.docksListing.value = isOn;
  }

  turnTo(panel: PanelName): void {
    this.panels.value = [panel, ...this.panels.value.filter((other) => other !== panel)];
  }
}
