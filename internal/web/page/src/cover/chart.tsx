import { useMemo, useRef } from "preact/hooks";
import type { Answer } from "../model";
import { figure } from "../wording";

interface Standing {
  readonly time: number;
  readonly value: number;
  readonly bound: number;
}

/** The value and bound of each answer of this search. A search only narrows the gap, so a wider one starts afresh. */
function useStandings(answer: Answer): readonly Standing[] {
  const earlier = useRef<readonly Standing[]>([]);
  return useMemo(() => {
    const now = { time: performance.now(), value: answer.value ?? 0, bound: answer.bound ?? 0 };
    const last = earlier.current.at(-1);
    const same = last && last.value > last.bound && now.value <= last.value && now.bound >= last.bound;
    earlier.current = same ? [...earlier.current, now] : [now];
    return earlier.current;
  }, [answer]);
}

const [width, height, margin, plotWidth] = [320, 104, 12, 220];
/** Two labels need so much room, one above the other. */
const lineHeight = 13;

/** The value falls from that of the greedy tiling, and the bound rises to meet it. */
export function Chart({ answer }: { answer: Answer }) {
  const standings = useStandings(answer);
  const [first, last] = [standings[0], standings.at(-1)];
  if (!first || !last) return null;
  const top = Math.max(first.value, answer.greedy ?? 0);
  if (first.value === first.bound) return null;

  const lead = 24;
  const x = (time: number) => lead + ((time - first.time) / (last.time - first.time || 1)) * (plotWidth - 2 * lead);
  const y = (amount: number) => margin + ((top - amount) / (top - first.bound)) * (height - 2 * margin);
  const steps = (key: "value" | "bound") => `${standings.map((at) => `H${x(at.time)}V${y(at[key])}`).join("")}H${plotWidth}`;
  const [value, bound] = [`M0 ${y(top)}${steps("value")}`, `M0 ${y(first.bound)}${steps("bound")}`];
  const valueAt = Math.min(y(last.value), y(last.bound) - lineHeight);
  return (
    <svg
      class="cover-chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`The best tiling has fallen from ${figure(top)} to ${figure(last.value)}, and the bound is ${figure(last.bound)}`}
    >
      <path class="gap" d={`${value}V${height}H0Z${bound}V${height}H0Z`} />
      <path class="value" d={value} />
      <path class="bound" d={bound} />
      {top === answer.greedy && valueAt > margin + lineHeight && (
        <text x={lead + 6} y={margin}>
          greedy {figure(top)}
        </text>
      )}
      <text x={plotWidth + 6} y={Math.max(valueAt, 6)}>
        best {figure(last.value)}
      </text>
      <text x={plotWidth + 6} y={Math.max(y(last.bound), 19)}>
        bound {figure(last.bound)}
      </text>
    </svg>
  );
}
