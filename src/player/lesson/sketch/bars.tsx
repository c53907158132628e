import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { BOARD, Board, type BoardProps, clamp, Handle, LengthTools } from "./board.tsx";

const MARGIN = 22;
const WIDEST = 48;

/** With room to drag each bar past the others. */
function rangeOf(values: readonly number[], min: number, max: number): [number, number] {
  const reach = Math.max(8, ...values.map(Math.abs));
  const room = Math.ceil(reach / 4);
  return [
    clamp(Math.min(0, ...values) - room, Math.min(0, min), 0),
    clamp(Math.max(8, ...values) + room, 1, max),
  ];
}

export function BarsBoard(props: BoardProps<readonly number[]> & { readonly sorted?: boolean }): VNode {
  const { page, value: values, bounds, sorted } = props;
  const { min = 0, max = 1 } = bounds.numbers ?? {};
  // The scale holds still while a bar is being dragged.
  const frozen = useSignal<[number, number] | undefined>(undefined);
  const [lowest, highest] = frozen.value ?? rangeOf(values, min, max);
  const unit = (BOARD.height - 2 * MARGIN) / (highest - lowest);
  const axis = MARGIN + highest * unit;
  const pitch = Math.min(WIDEST, BOARD.width / Math.max(1, values.length));
  const left = (BOARD.width - pitch * values.length) / 2;
  const drag = (index: number, value: number) => {
    frozen.value = [lowest, highest];
    // A sorted list stays so: a bar pushes its neighbours along.
    const pushed = (other: number, at: number) => (at < index ? Math.min : Math.max)(other, value);
    props.onChange(values.map((other, at) => (at === index ? value : sorted ? pushed(other, at) : other)));
  };
  const release = () => {
    frozen.value = undefined;
  };
  return (
    <Board page={page} tools={<LengthTools {...props} another={values.at(-1) ?? clamp(5, min, max)} />}>
      <path d={`M0 ${axis}H${BOARD.width}`} stroke="var(--muted)" />
      {values.map((value, index) => {
        const [x, length] = [left + index * pitch, Math.max(2, Math.abs(value) * unit)];
        const y = value < 0 ? axis : axis - length;
        const size = Math.min(15, pitch / (0.62 * `${value}`.length));
        return (
          <g key={index}>
            <rect class="drawn" x={x + pitch * 0.08} y={y} width={pitch * 0.84} height={length} rx={3} />
            <text x={x + pitch / 2} y={value < 0 ? y + length + 15 : y - 6} font-size={size}>
              {value}
            </text>
            <Handle
              {...{ x, y: 1, width: pitch, height: BOARD.height - 2, value, cursor: "ns-resize" }}
              min={Math.max(min, lowest)}
              max={highest}
              label={page.text("draw.item", { index })}
              valueAt={({ y }) => (axis - y) / unit}
              onChange={(wanted) => drag(index, wanted)}
              onRelease={release}
            />
          </g>
        );
      })}
    </Board>
  );
}
