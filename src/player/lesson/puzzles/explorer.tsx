import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../../scene/camera.ts";
import type { PathMark, Point, Scene } from "../../../scene/scene.ts";
import { toPrintedSvg } from "../../../scene/standalone.ts";
import { wholeOf } from "../../../scene/svg.ts";
import { checked } from "../../../solve/range.ts";
import { checkedCell, trominoTile } from "../../../solve/tromino.ts";
import type { Board } from "../../../solve/tromino-drawing.ts";
import { useSize } from "../../core/dom.ts";
import { Gestures } from "../../core/gestures.ts";
import { IconButton } from "../../core/icon.tsx";
import { toPng } from "../../export/figure-file.ts";
import { saveFile } from "../../export/save-file.ts";
import type { Parts } from "../../session.ts";
import { type Lens, levelOf, moved, sceneAt, within } from "./lens.ts";
import { attempt, NumberField, Report } from "./parts.tsx";

/** Past this, a number cannot place the screen to a pixel. */
const LARGEST = 40;
const FIRST: Board = { k: 30, row: 314_159_265, col: 271_828_182 };
const STILL = { x: 0, y: 0 };
const WHOLE: Lens = { ...STILL, scale: 0 };
const PANS: Record<string, Point> = {
  ArrowLeft: { x: 60, y: 0 },
  ArrowRight: { x: -60, y: 0 },
  ArrowUp: { x: 0, y: 60 },
  ArrowDown: { x: 0, y: -60 },
};
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

/** The share of a level through which two are on show at once. */
const FADE = 0.15;

function paint(
  canvas: HTMLCanvasElement,
  layers: readonly (readonly [Scene, opacity: number])[],
  screen: Size,
): void {
  const [pen, theme] = [canvas.getContext("2d") as CanvasRenderingContext2D, getComputedStyle(canvas)];
  // A tone's value has both themes in it until a property takes it.
  const colourOf = (tone = "") => {
    canvas.style.color = `var(--${tone})`;
    return theme.color;
  };
  canvas.width = screen.width * devicePixelRatio;
  canvas.height = screen.height * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (const [{ marks }, opacity] of layers) {
    pen.globalAlpha = opacity;
    for (const { path, fill, stroke, strokeWidth = 1 } of marks as PathMark[]) {
      const shape = new Path2D(path);
      Object.assign(pen, {
        fillStyle: colourOf(fill),
        strokeStyle: colourOf(stroke ?? fill),
        lineWidth: strokeWidth,
      });
      pen.fill(shape);
      pen.stroke(shape);
    }
  }
}

export function Explorer({ text, phrase, lang }: Parts<"text" | "phrase" | "lang">): VNode {
  const fields = {
    k: useSignal(`${FIRST.k}`),
    row: useSignal(`${FIRST.row}`),
    col: useSignal(`${FIRST.col}`),
  };
  /** The missing cell as the reader last typed it. */
  const placed = useSignal(FIRST);
  const [board, screen, wanted] = [
    useSignal(FIRST),
    useSignal<Size>({ width: 1, height: 1 }),
    useSignal(WHOLE),
  ];
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useSize((size) => {
    screen.value = size ?? screen.value;
  });
  const current = () => within(board.value, screen.value, wanted.value);
  const adjust = (factor: number, about = STILL, pan = STILL) => {
    wanted.value = moved(board.value, screen.value, current(), factor, about, pan);
  };
  const gestures = useMemo(
    () =>
      new Gestures({
        adjust,
        canPan: () => true,
        takesWheel: () => document.activeElement === stage.current,
      }),
    [],
  );
  const read = () => {
    const k = checked("k", fields.k.value, 0, LARGEST);
    const [row, col] = checkedCell(k, fields.row.value, fields.col.value);
    return { k: Number(k), row: Number(row), col: Number(col) };
  };
  const onEdit = (name: string) => {
    // As in the lesson, the fields that were left alone move into range.
    const k = name === "k" ? attempt(lang, () => checked("k", fields.k.value, 0, LARGEST)).value : undefined;
    for (const each of k === undefined ? [] : (["row", "col"] as const))
      fields[each].value = `${Math.min(placed.value[each], 2 ** Number(k) - 1)}`;
    board.value = attempt(lang, read).value ?? board.value;
    if (name !== "k") placed.value = board.value;
  };

  const lens = current();
  const level = Math.max(0, Math.ceil(levelOf(lens)));
  const scene = (at = level) => sceneAt(board.value, screen.value, lens, at);
  useEffect(() => {
    // The next level fades in over this one, so that zooming never jumps.
    const nearness = 1 + (levelOf(lens) - level) / FADE;
    const layers = [[scene(), 1] as const, ...(nearness > 0 ? [[scene(level + 1), nearness] as const] : [])];
    const frame = requestAnimationFrame(() => canvas.current && paint(canvas.current, layers, screen.value));
    return () => cancelAnimationFrame(frame);
  });

  const onKeyDown = (event: KeyboardEvent) => {
    if (!(event.key in PANS || event.key in ZOOMS) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    adjust(ZOOMS[event.key] ?? 1, STILL, PANS[event.key]);
  };
  const save = async (format: "svg" | "png") => {
    const svg = toPrintedSvg(scene(), wholeOf(screen.value));
    const file = format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : await toPng(svg);
    saveFile(file, `tromino-${board.value.k}.${format}`);
  };
  const look = (at: Lens) => () => {
    wanted.value = at;
  };
  const { k, row, col } = board.value;
  const [r, c] = [Math.floor(lens.y), Math.floor(lens.x)];
  const tile = trominoTile(k, row, col, [r, c]);
  const { problem } = attempt(lang, read);
  const told = phrase(level > 0 ? "explorer.far" : tile > 0n ? "explorer.near" : "explorer.missing", {
    r,
    c,
    tile,
    tiles: 4n ** BigInt(level),
  });
  return (
    <div class="puzzle-body">
      <div class="line-up">
        {Object.entries(fields).map(([name, field]) => (
          <NumberField key={name} name={name} text={field} onEdit={() => onEdit(name)} />
        ))}
      </div>
      <div class="stage">
        <div
          ref={stage}
          class={level > 0 ? "canvas zoomed" : "canvas zoomed aimed"}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys, and no element stands for a map
          tabIndex={0}
          aria-label={text("explorer.keys")}
          onKeyDown={onKeyDown}
          {...gestures.handlers}
        >
          <canvas ref={canvas} class="scene" />
        </div>
        <div class="zoom">
          <IconButton icon="plus" label={text("zoomIn")} onClick={() => adjust(2)} />
          <IconButton icon="minus" label={text("zoomOut")} onClick={() => adjust(0.5)} />
          <IconButton icon="fit" label={text("zoomReset")} onClick={look(WHOLE)} />
        </div>
      </div>
      <Report phrase={problem ?? told} tone={problem ? "broken" : ""} />
      <div class="line-up">
        <button type="button" class="button" onClick={look({ x: col + 0.5, y: row + 0.5, scale: 28 })}>
          {text("explorer.toMissing")}
        </button>
        {(["png", "svg"] as const).map((format) => (
          <button key={format} type="button" class="button" onClick={() => save(format)}>
            {text("explorer.save", { format: format.toUpperCase() })}
          </button>
        ))}
      </div>
    </div>
  );
}
