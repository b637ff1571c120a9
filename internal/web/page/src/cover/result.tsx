import { useMemo } from "preact/hooks";
import type { Answer, Goal } from "../model";
import { figure } from "../wording";
import { Swatch } from "./brush";
import { Chart } from "./chart";
import { areaOf, type Block, type Scene } from "./scene";
import { colorName } from "./tints";

interface Props {
  answer: Answer;
  goal: Goal | undefined;
  scene: Scene;
  download: (format: string) => void;
}

const downloads = [
  ["svg", "Picture (SVG)"],
  ["png", "Picture (PNG)"],
  ["csv", "Tile list (CSV)"],
  ["bricklink", "BrickLink list"],
  ["rebrickable", "Rebrickable list"],
  ["pdf", "Instructions (PDF)"],
] as const;

const mostColors = 64;
const mostSizes = 40;

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toLocaleString("en-GB", { maximumSignificantDigits: 2 })}%`;
}

/** How good a tiling is, what it is made of, and its files. */
export function Result({ answer, goal, scene, download }: Props) {
  const { value = 0, bound = 0, greedy } = answer;
  const cheapest = goal === "cheapest";
  const figures = [
    ["Tiles", figure(scene.blocks.length)],
    cheapest && ["Cost", figure(value)],
    ["Gap", value > bound ? percent(value - bound, value) : "none: proved best"],
    greedy !== undefined && [
      "Saved over greedy",
      greedy > value ? `${figure(greedy - value)} (${percent(greedy - value, greedy)})` : "nothing",
    ],
  ].filter((pair) => pair !== false);
  return (
    <section class="cover-result" aria-label="Tiling">
      <div class="cover-standing">
        <dl>
          {figures.map(([name, text]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        <Chart answer={answer} />
      </div>
      <div class="row">
        {downloads.map(([format, label]) => (
          <button type="button" key={format} aria-label={label} onClick={() => download(format)}>
            <span aria-hidden="true">↓</span>
            {label}
          </button>
        ))}
      </div>
      <Bill scene={scene} />
    </section>
  );
}

/** For each colour, its tiles by size, largest first. */
function tally(blocks: readonly Block[]) {
  const colors = new Map<number, Map<string, { block: Block; count: number }>>();
  for (const block of blocks) {
    const sizes = colors.get(block.mark) ?? new Map();
    const line = sizes.get(block.size) ?? { block, count: 0 };
    line.count++;
    colors.set(block.mark, sizes.set(block.size, line));
  }
  return [...colors]
    .sort(([a], [b]) => a - b)
    .map(([mark, sizes]) => ({ mark, lines: [...sizes.values()].sort((a, b) => areaOf(b.block) - areaOf(a.block)) }));
}

function Bill({ scene }: { scene: Scene }) {
  const rows = useMemo(() => tally(scene.blocks), [scene]);
  const more = (left: number, what: string) =>
    left > 0 && (
      <span class="muted">
        and {figure(left)} more {what}, in the tile list
      </span>
    );
  return (
    <>
      <table class="cover-bill" aria-label="Tiles by colour and size">
        <thead>
          <tr>
            <th>Colour</th>
            <th>Tiles</th>
            <th>By size</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, mostColors).map(({ mark, lines }) => (
            <tr key={mark}>
              <td>
                <Swatch paint={scene.tints[mark - 1] ?? ""} number={mark} /> {colorName(scene.board.colors[mark - 1] ?? "")}
              </td>
              <td>{figure(lines.reduce((sum, { count }) => sum + count, 0))}</td>
              <td>
                {lines.slice(0, mostSizes).map(({ block, count }) => (
                  <span key={block.size} class="cover-count">
                    {block.size}: <b>{figure(count)}</b>
                  </span>
                ))}
                {more(lines.length - mostSizes, "sizes")}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more(rows.length - mostColors, "colours")}
    </>
  );
}
