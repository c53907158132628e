import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** The largest signed integers of each width. */
export const WIDTHS = [32, 64].map((bits) => ({ bits, largest: 2n ** BigInt(bits - 1) - 1n }));

const SIZE = { width: 420, height: 230 };
const FRAME = { left: 52, right: 408, top: 14, bottom: 204 };

function log10(value: bigint): number {
  const hex = value.toString(16);
  return Math.log10(Number.parseInt(hex.slice(0, 8), 16)) + Math.max(0, hex.length - 8) * Math.log10(16);
}

interface PlotProps {
  readonly counts: readonly bigint[];
  readonly k: number;
  readonly label: string;
  readonly bitsLabel: (bits: number) => string;
}

/** The counts over k, on a scale of digits. */
export function Plot({ counts, k, label, bitsLabel }: PlotProps): VNode {
  const logs = useMemo(() => counts.filter((count) => count > 0n).map(log10), [counts]);
  const highest = Math.max(21, Math.ceil(Math.max(...logs)));
  const last = logs.length - 1;
  const xOf = (at: number) => FRAME.left + ((FRAME.right - FRAME.left) * at) / last;
  const yOf = (log: number) => FRAME.bottom - ((FRAME.bottom - FRAME.top) * log) / highest;
  const line = logs.map((log, at) => `${xOf(at).toFixed(1)},${yOf(log).toFixed(1)}`).join(" ");
  const [y32 = 0, y64 = 0] = WIDTHS.map(({ largest }) => yOf(log10(largest)));
  const peak = logs.indexOf(Math.max(...logs));
  return (
    <svg class="scene plot" viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img" aria-label={label}>
      <path class="axis" d={`M${FRAME.left} ${FRAME.top}V${FRAME.bottom}H${FRAME.right}`} />
      {[0, Math.round(highest / 2), highest].map((log) => (
        <text key={log} x={FRAME.left - 6} y={yOf(log) + 4} text-anchor="end">
          10
          <tspan dy={-6} font-size={10}>
            {log}
          </tspan>
        </text>
      ))}
      {[...new Set([0, Math.round(last / 2), last])].map((at) => (
        <text key={at} x={xOf(at)} y={FRAME.bottom + 19} text-anchor={at === last ? "end" : "middle"}>
          {at === last ? `k = ${at}` : at}
        </text>
      ))}
      <path class="bound" d={`M${FRAME.left} ${y32}H${FRAME.right}M${FRAME.left} ${y64}H${FRAME.right}`} />
      <polyline points={line} />
      {last <= 40 && logs.map((log, at) => <circle key={at} cx={xOf(at)} cy={yOf(log)} r={2.5} />)}
      {/* On a large board the two lines all but meet, so their labels go side by side. */}
      {WIDTHS.map(({ bits }, index) => (
        <text
          key={bits}
          class="prose bits"
          x={y32 - y64 > 18 ? FRAME.left + 34 : xOf(peak) - 100 + 70 * index}
          y={(y32 - y64 > 18 && !index ? y32 : y64) - 5}
          text-anchor="middle"
        >
          {bitsLabel(bits)}
        </text>
      ))}
      {k <= last && <circle class="chosen" cx={xOf(k)} cy={yOf(logs[k] ?? 0)} r={6} />}
    </svg>
  );
}
