import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Solver } from "../../../worker/lesson-service.ts";
import { Lazy } from "../../core/lazy.tsx";
import type { LessonParts } from "../inputs.ts";

const PUZZLES = {
  tromino: {
    tiling: async () => (await import("./tiling.tsx")).Tiling,
    explorer: async () => (await import("./explorer.tsx")).Explorer,
  },
  bishops: {
    placing: async () => (await import("./placing.tsx")).Placing,
    calculator: async () => (await import("./calculator.tsx")).Calculator,
  },
};

type Name = keyof (typeof PUZZLES)["tromino"] | keyof (typeof PUZZLES)["bishops"];
type Load = () => Promise<(page: LessonParts) => VNode>;

function Puzzle({ name, load, ...parts }: LessonParts & { name: Name; load: Load }): VNode {
  const { text } = parts;
  // It stays loaded once opened, so that folding it loses nothing.
  const isWanted = useSignal(false);
  const label = text(`puzzle.${name}`);
  const onToggle = (event: Event) => {
    isWanted.value ||= (event.currentTarget as HTMLDetailsElement).open;
  };
  const leave = () => {
    isWanted.value = false;
  };
  return (
    <details class="card puzzle" onToggle={onToggle}>
      <summary>{label}</summary>
      {isWanted.value && <Lazy text={text} given={parts} label={label} load={load} leave={leave} />}
    </details>
  );
}

/** Things to try before the article. Each is downloaded when it is opened, and none needs an engine. */
export function Puzzles({ solver, ...parts }: LessonParts & { solver: Solver }): VNode {
  const { text } = parts;
  return (
    <section id="puzzles" aria-label={text("puzzles")}>
      {Object.entries(PUZZLES[solver]).map(([name, load]) => (
        <Puzzle key={name} {...parts} name={name as Name} load={load} />
      ))}
    </section>
  );
}

export function showPuzzles(): void {
  const first = document.querySelector("#puzzles details");
  first?.setAttribute("open", "");
  first?.querySelector("summary")?.focus({ preventScroll: true });
  first?.scrollIntoView();
}
