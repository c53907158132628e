import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { BOARD, Board, type BoardProps, Handle, LengthTools } from "./board.tsx";

type Intervals = readonly (readonly number[])[];

const MARGIN = 34;
const TALLEST = 34;
/** How far outside an interval its ends can be caught. */
const GRIP = 26;

function rangeOf(intervals: Intervals, min: number, max: number): [number, number] {
  const times = intervals.flat();
  const [first, last] = [Math.min(0, ...times), Math.max(8, ...times)];
  const room = Math.ceil((last - first) / 8);
  return [Math.max(min, first < 0 ? first - room : 0), Math.min(max, last + room)];
}

export function IntervalsBoard(props: BoardProps<Intervals>): VNode {
  const { page, value: intervals, bounds } = props;
  const { min = 0, max = 1 } = bounds.numbers ?? {};
  // The axis holds still during a drag.
  const frozen = useSignal<[number, number] | undefined>(undefined);
  const [first, last] = frozen.value ?? rangeOf(intervals, min, max);
  const unit = (BOARD.width - 2 * MARGIN) / (last - first);
  const pitch = Math.min(TALLEST, BOARD.height / Math.max(1, intervals.length));
  const top = (BOARD.height - pitch * intervals.length) / 2;
  const xOf = (time: number) => MARGIN + (time - first) * unit;
  const every = Math.ceil((last - first) / 24);
  const ticks = Array.from(
    { length: (last - first) / every + 1 },
    (_, at) => `M${xOf(first + at * every)} 0v${BOARD.height}`,
  );
  const onRelease = () => {
    frozen.value = undefined;
  };
  return (
    <Board page={page} tools={<LengthTools {...props} another={[first, Math.min(last, first + 3)]} />}>
      <path d={ticks.join("")} stroke="var(--line)" />
      {intervals.map(([start = 0, end = 0], index) => {
        const [from, to, y] = [xOf(start), xOf(end), top + index * pitch];
        const inside = Math.min(8, (to - from) / 4);
        const size = Math.min(14, pitch * 0.8);
        const handle = (
          part: "start" | "whole" | "end",
          x: number,
          width: number,
          [min, max]: [number, number],
        ) => (
          <Handle
            {...{ x, y, width, height: pitch, min, max, onRelease }}
            value={part === "end" ? end : start}
            cursor={part === "whole" ? "grab" : "ew-resize"}
            label={page.text(`draw.${part}`, { index })}
            valueAt={(to, from, was) => was + (to.x - from.x) / unit}
            onChange={(time) => {
              frozen.value = [first, last];
              const moved = { start: [time, end], whole: [time, time + end - start], end: [start, time] }[
                part
              ];
              props.onChange(intervals.map((other, at) => (at === index ? moved : other)));
            }}
          />
        );
        return (
          <g key={index}>
            <rect
              class="drawn"
              x={from}
              y={y + pitch * 0.16}
              width={to - from}
              height={pitch * 0.68}
              rx={5}
            />
            <text x={from - 14} y={y + pitch / 2 + size * 0.36} font-size={size}>
              {start}
            </text>
            <text x={to + 14} y={y + pitch / 2 + size * 0.36} font-size={size}>
              {end}
            </text>
            {handle("start", from - GRIP, GRIP + inside, [first, end - 1])}
            {handle("whole", from + inside, to - from - 2 * inside, [first, last - end + start])}
            {handle("end", to - inside, GRIP + inside, [start + 1, last])}
          </g>
        );
      })}
    </Board>
  );
}
