// What the puzzles share.
import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Locale } from "../../../locale/locale.ts";
import type { Phrase } from "../../../locale/phrase.ts";
import { OutOfRange } from "../../../solve/range.ts";
import { Sentence } from "../../core/sentence.tsx";

export const anySeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** What `read` makes of some fields, or else why they are refused. */
export function attempt<T>(lang: Locale, read: () => T): { value?: T; problem?: Phrase } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof OutOfRange) return { problem: error.in(lang) };
    throw error;
  }
}

export function NumberField({
  name,
  text,
  onEdit,
}: {
  name: string;
  text: Signal<string>;
  onEdit?: () => void;
}): VNode {
  const edit = (event: Event) => {
    text.value = (event.target as HTMLInputElement).value;
    onEdit?.();
  };
  return (
    <label class="field" dir="ltr">
      <span>{name} =</span>
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label={name}
        style={`width:${Math.min(21, Math.max(3, text.value.length)) + 1}ch`}
        value={text.value}
        onInput={edit}
      />
    </label>
  );
}

/** A line that says how things stand, or what is wrong. */
export function Report({ phrase, tone = "" }: { phrase: Phrase; tone?: "holds" | "broken" | "" }): VNode {
  return (
    <p class={`verdict report ${tone}`} role="status">
      <span>
        <Sentence phrase={phrase} />
      </span>
    </p>
  );
}

interface SquaresProps {
  readonly side: number;
  readonly label: string;
  readonly square: (cell: number) => {
    readonly looks: readonly (string | false)[];
    readonly state: string;
    readonly tone?: string | undefined;
    readonly content?: ComponentChildren;
  };
  readonly onPick: (cell: number) => void;
}

/** A board of buttons. It is one stop for Tab, and the arrow keys move within it. */
export function Squares({ side, label, square, onPick }: SquaresProps): VNode {
  const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side };
  const move = (event: KeyboardEvent, cell: number) => {
    if (!Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    const from = event.currentTarget as HTMLElement;
    const to = from.parentElement?.children[cell + (moves[event.key] as number)] as HTMLElement | undefined;
    if (!to) return;
    for (const each of from.parentElement?.children ?? [])
      (each as HTMLElement).tabIndex = each === to ? 0 : -1;
    to.focus();
  };
  return (
    <fieldset key={side} class="squares" dir="ltr" aria-label={label} style={`--side:${side}`}>
      {Array.from({ length: side * side }, (_, cell) => {
        const { looks, state, tone, content } = square(cell);
        return (
          <button
            key={cell}
            type="button"
            class={looks.filter(Boolean).join(" ")}
            style={tone && `background:var(--${tone})`}
            tabIndex={cell === 0 ? 0 : -1}
            aria-label={`(${Math.floor(cell / side)}, ${cell % side}) ${state}`.trim()}
            onClick={() => onPick(cell)}
            onKeyDown={(event) => move(event, cell)}
          >
            {content}
          </button>
        );
      })}
    </fieldset>
  );
}
