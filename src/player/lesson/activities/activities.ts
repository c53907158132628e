import { signal } from "@preact/signals";
import type { LessonParts } from "../inputs.ts";
import { draw } from "../sketch/draw.tsx";
import type { Activity, Editing, NewActivity } from "./activity.ts";
import { bug } from "./bug.tsx";

/** Predict's code is downloaded when it is first opened. */
const predict: NewActivity = (page) => {
  const loaded = signal<Activity | undefined>(undefined);
  let isOpen = false;
  const activity: Activity = {
    isInAddress: true,
    async start() {
      isOpen = true;
      // A retry opens the run again, which leads back here.
      const code = await import("./predict.tsx").catch((error) => page.loader.fail(error));
      loaded.value ??= code?.predictActivity(page);
      if (isOpen) loaded.value?.start?.();
    },
    leave() {
      isOpen = false;
      loaded.peek()?.leave?.();
    },
    parts: () => loaded.value?.parts?.() ?? {},
  };
  return page.data.hasQuestions ? activity : undefined;
};

/** In the order of their tabs. */
const ACTIVITIES = { watch: () => ({}), predict, bug, draw } satisfies Record<string, NewActivity>;

type ActivityName = keyof typeof ACTIVITIES;

/** What the reader is doing with a lesson. */
export class Activities {
  readonly name = signal<ActivityName>("watch");
  readonly offered = new Map<ActivityName, Activity>();

  constructor(private readonly page: LessonParts) {
    for (const [name, make] of Object.entries<NewActivity>(ACTIVITIES)) {
      const activity = make(page, () => this.switchTo("watch"));
      if (activity) this.offered.set(name as ActivityName, activity);
    }
    page.inputs.whenOpened(() => this.current.start?.());
  }

  get current(): Activity {
    return this.offered.get(this.name.value) as Activity;
  }

  /** How an address names it. */
  get flags(): string[] {
    return this.current.isInAddress ? [this.name.value] : [];
  }

  get editing(): Editing {
    const { data, inputs, stepper } = this.page;
    const { sources } = data.service;
    const own: Editing = {
      drafts: "lesson",
      sources,
      labels: {
        open: inputs.isOwnCode ? "edited" : "edit",
        run: "run",
        restore: "restore",
        hint: "edit.hint",
      },
      run: (source) =>
        inputs.runListing(source === sources[stepper.summary.value.language] ? undefined : source),
    };
    return this.current.listings ?? own;
  }

  /** Takes the activity that an address names, ahead of its run. */
  follow(query: URLSearchParams): void {
    const [named] = [...this.offered].find(([name, { isInAddress }]) => isInAddress && query.has(name)) ?? [];
    this.enter(named ?? "watch");
    this.page.inputs.startFrom(this.current.listings?.sources);
  }

  async switchTo(name: ActivityName): Promise<void> {
    const { inputs, playback, stepper } = this.page;
    const [before, left] = [this.name.value, this.current];
    if (name === before) return;
    playback.pause();
    this.enter(name);
    inputs.tell(undefined);
    const [{ listings }, drawn] = [this.current, inputs.drawn.peek()];
    if (listings || left.listings) {
      inputs.startFrom(listings?.sources);
      await inputs.open({
        step: "1",
        ...(listings ? { example: listings.example } : { typed: [], keepOthers: true }),
      });
    } else if (drawn) await inputs.open({ values: drawn });
    else if (stepper.isReady.peek()) this.current.start?.();
    // A drawing is run on the way out. If it is refused, it stays to be mended.
    if (drawn && inputs.refusal.peek() && this.name.peek() === name) this.enter(before);
  }

  private enter(name: ActivityName): void {
    this.current.leave?.();
    this.name.value = name;
    this.current.enter?.();
  }
}
