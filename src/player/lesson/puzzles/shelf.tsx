import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Solver } from "../../../worker/lesson-service.ts";
import { Lazy } from "../../core/lazy.tsx";
import type { Session } from "../../core/session.ts";
import type { Inputs } from "../inputs.ts";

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
type Load = () => Promise<(props: { session: Session<Inputs> }) => VNode>;

function Puzzle({ session, name, load }: { session: Session<Inputs>; name: Name; load: Load }): VNode {
  // It stays loaded once opened, so that folding it loses nothing.
  const isWanted = useSignal(false);
  const label = session.text(`puzzle.${name}`);
  const onToggle = (event: Event) => {
    isWanted.value ||= (event.currentTarget as HTMLDetailsElement).open;
  };
  const leave = () => {
    isWanted.value = false;
  };
  return (
    <details class="card puzzle" onToggle={onToggle}>
      <summary>{label}</summary>
      {isWanted.value && <Lazy session={session} label={label} load={load} leave={leave} />}
    </details>
  );
}

/** Things to try before the article. Each is downloaded when it is opened, and none needs Python. */
export function Puzzles({ session, solver }: { session: Session<Inputs>; solver: Solver }): VNode {
  return (
    <section id="puzzles" aria-label={session.text("puzzles")}>
      {Object.entries(PUZZLES[solver]).map(([name, load]) => (
        <Puzzle key={name} session={session} name={name as Name} load={load} />
      ))}
    </section>
  );
}
