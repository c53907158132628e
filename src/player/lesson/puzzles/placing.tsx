import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { bishopPlacements, mostBishops, randomBishops } from "../../../solve/bishops.ts";
import { checked } from "../../../solve/range.ts";
import type { Parts } from "../../session.ts";
import { anySeed, attempt, NumberField, Report, Squares } from "./parts.tsx";

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const BISHOP = (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 2.5a1.6 1.6 0 0 1 1 2.9l.8.8-2.5 3.6 1 .7 2.4-3.3c1.2 1.5 1.8 2.9 1.8 4.3 0 1.6-.8 2.8-2.2 3.5l.9 3H18v3H6v-3h2.8l.9-3c-1.4-.7-2.2-1.9-2.2-3.5 0-2.2 1.4-4.2 3.5-6.1a1.6 1.6 0 0 1 1-2.9z" />
  </svg>
);

export function Placing({ text, phrase, lang }: Parts<"text" | "phrase" | "lang">): VNode {
  const board = useSignal({ n: 8, bishops: [] as readonly number[] });
  const wanted = useSignal("6");
  const problem = useSignal<ReturnType<typeof attempt>["problem"]>(undefined);
  const { n, bishops } = board.value;
  const set = (next: readonly number[], side = n) => {
    board.value = { n: side, bishops: next };
    problem.value = undefined;
  };
  const attacks = (a: number, b: number) =>
    a !== b && Math.abs(Math.floor(a / n) - Math.floor(b / n)) === Math.abs((a % n) - (b % n));
  const isAttacked = (cell: number) => bishops.some((bishop) => attacks(bishop, cell));
  const square = (cell: number) => {
    const [isTaken, isUnsafe] = [bishops.includes(cell), isAttacked(cell)];
    return {
      looks: [
        (Math.floor(cell / n) + (cell % n)) % 2 ? "white" : "black",
        isUnsafe && (isTaken ? "clash" : "attacked"),
      ],
      state: [isTaken && text("placing.bishop"), isUnsafe && text("placing.attacked")]
        .filter(Boolean)
        .join(" "),
      content: isTaken && BISHOP,
    };
  };
  const draw = (event: Event) => {
    event.preventDefault();
    const drawn = attempt(lang, () =>
      randomBishops(n, checked("k", wanted.value, 0, mostBishops(n)), anySeed()),
    );
    if (drawn.value) set(drawn.value.map(([row, column]) => row * n + column));
    else problem.value = drawn.problem;
  };
  const [count, clashes] = [bishops.length, bishops.filter(isAttacked).length];
  const key = clashes > 0 ? "placing.clash" : count > 0 ? "placing.peace" : "placing.how";
  return (
    <div class="puzzle-body">
      <form class="line-up" onSubmit={draw}>
        <select
          class="button"
          dir="ltr"
          aria-label={text("puzzle.size")}
          value={n}
          onChange={(event) => set([], Number((event.target as HTMLSelectElement).value))}
        >
          {SIDES.map((side) => (
            <option key={side} value={side}>{`${side} × ${side}`}</option>
          ))}
        </select>
        <NumberField name="k" text={wanted} />
        <button type="submit" class="button primary">
          {text("random")}
        </button>
        <button type="button" class="button" onClick={() => set([])}>
          {text("clear")}
        </button>
      </form>
      <Squares
        side={n}
        label={text("puzzle.board")}
        square={square}
        onPick={(cell) =>
          set(bishops.includes(cell) ? bishops.filter((each) => each !== cell) : [...bishops, cell])
        }
      />
      <Report
        phrase={problem.value ?? phrase(key, { count, clashes, ways: bishopPlacements(n, count) })}
        tone={problem.value || clashes > 0 ? "broken" : count > 0 ? "holds" : ""}
      />
    </div>
  );
}
