import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { MessageKey } from "../../../locale/messages.ts";
import { trominoTiling } from "../../../solve/tromino.ts";
import { type Hint, hintFor, isTromino, type Tromino } from "../../../solve/tromino-hint.ts";
import type { Parts } from "../../session.ts";
import { anySeed, Report, Squares } from "./parts.tsx";

interface Game {
  readonly k: number;
  readonly missing: number;
  readonly laid: readonly Tromino[];
  /** The cells of the next tile, so far. */
  readonly picked: readonly number[];
  readonly hint?: Hint | undefined;
  readonly isMisshapen?: boolean;
}

const COLOURS = 6;
const fresh = (k: number, missing = anySeed() % 4 ** k): Game => ({ k, missing, laid: [], picked: [] });

function tilesOfProof({ k, missing }: Game): Tromino[] {
  const board = trominoTiling(k, missing >> k, missing % 2 ** k);
  const cellsOf = (_: unknown, index: number) =>
    [...board.keys()].filter((cell) => board[cell] === index + 1);
  return Array.from({ length: (board.length - 1) / 3 }, cellsOf) as unknown as Tromino[];
}

/** A tap lifts the tile that is there, or else adds the cell to the next one. */
function afterTap({ k, missing, laid, picked, hint }: Game, cell: number): Game {
  const kept = laid.filter((tile) => !tile.includes(cell));
  if (cell === missing || kept.length < laid.length) {
    const lift = hint && "lift" in hint ? hint.lift.filter((tile) => kept.includes(tile)) : [];
    return { k, missing, laid: kept, picked: [], hint: lift.length > 0 ? { lift } : undefined };
  }
  const cells = picked.includes(cell) ? picked.filter((each) => each !== cell) : [...picked, cell];
  if (cells.length < 3) return { k, missing, laid, picked: cells, hint };
  return isTromino(cells, 2 ** k)
    ? { k, missing, laid: [...laid, cells], picked: [] }
    : { k, missing, laid, picked: [], hint, isMisshapen: true };
}

export function Tiling({ text, phrase }: Parts<"text" | "phrase">): VNode {
  const game = useSignal(fresh(3, 2 * 8 + 5));
  const { k, missing, laid, picked, hint, isMisshapen } = game.value;
  const [side, total] = [2 ** k, (4 ** k - 1) / 3];
  const hinted = hint ? ("lay" in hint ? hint.lay : hint.lift.flat()) : [];
  const play = (next: Game) => {
    game.value = next;
  };
  const square = (cell: number) => {
    const index = laid.findIndex((tile) => tile.includes(cell));
    const joins = Object.entries({ left: -1, right: 1, up: -side, down: side }).map(
      ([way, by]) =>
        index >= 0 &&
        (laid[index] as Tromino).includes(cell + by) &&
        (Math.abs(by) > 1 || (cell + by) >> k === cell >> k) &&
        way,
    );
    const [isPicked, isHinted] = [picked.includes(cell), hinted.includes(cell)];
    const states = [
      cell === missing && text("tiling.missing"),
      index >= 0 && text("tiling.tile", { tile: index + 1 }),
      isPicked && text("tiling.picked"),
      isHinted && text("hint"),
    ];
    return {
      looks: ["cell", cell === missing && "missing", isPicked && "picked", isHinted && "hinted", ...joins],
      state: states.filter(Boolean).join(" "),
      tone: index >= 0 ? `group${index % COLOURS}` : undefined,
      content: index >= 0 && index + 1,
    };
  };
  const isDone = laid.length === total;
  const key: MessageKey = isDone
    ? "tiling.done"
    : isMisshapen
      ? "tiling.notL"
      : hint
        ? "lay" in hint
          ? "tiling.lay"
          : "tiling.lift"
        : "tiling.how";
  const askHint = () =>
    play({ k, missing, laid, picked: [], hint: hintFor(side, missing, laid, tilesOfProof(game.value)) });
  return (
    <div class="puzzle-body">
      <div class="line-up">
        <select
          class="button"
          dir="ltr"
          aria-label={text("puzzle.size")}
          value={k}
          onChange={(event) => play(fresh(Number((event.target as HTMLSelectElement).value)))}
        >
          {[1, 2, 3].map((each) => (
            <option key={each} value={each}>{`${2 ** each} × ${2 ** each}`}</option>
          ))}
        </select>
        <button type="button" class="button" onClick={() => play(fresh(k))}>
          {text("tiling.another")}
        </button>
        <button type="button" class="button" onClick={() => play(fresh(k, missing))}>
          {text("clear")}
        </button>
        <button type="button" class="button primary" onClick={askHint}>
          {text("hint")}
        </button>
      </div>
      <Squares
        side={side}
        label={text("puzzle.board")}
        square={square}
        onPick={(cell) => play(afterTap(game.value, cell))}
      />
      <Report
        phrase={phrase(key, { count: laid.length, total })}
        tone={isDone ? "holds" : isMisshapen ? "broken" : ""}
      />
    </div>
  );
}
