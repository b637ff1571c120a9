import { useMemo } from "preact/hooks";
import type { Answer, Goal, Puzzle } from "../model";
import { SaveButtons } from "../ui";
import { figure, percent } from "../wording";
import { Swatch } from "./brush";
import type { Lego } from "./catalog";
import { Chart } from "./chart";
import { OmissionsNotice, usePlan } from "./plan";
import { areaOf, type Block, type Scene } from "./scene";
import { Shortage } from "./stock";
import { colorName } from "./tints";

interface Props {
  puzzle: Puzzle;
  answer: Answer;
  goal: Goal | undefined;
  scene: Scene;
  lego: Lego;
  download: (format: string) => void;
}

const anyTiling = [
  ["svg", "Picture (SVG)"],
  ["png", "Picture (PNG)"],
  ["csv", "Tile list (CSV)"],
] as const;
const orderLists = [
  ["bricklink", "BrickLink list"],
  ["rebrickable", "Rebrickable list"],
] as const;
const instructions = [["pdf", "Instructions (PDF)"]] as const;

const mostColors = 64;
const mostSizes = 40;

/** How good a tiling is, what it is made of, and its files. */
export function Result({ puzzle, answer, goal, scene, lego, download }: Props) {
  const { value = 0, bound = 0, greedy } = answer;
  const { isMosaic, omitted } = usePlan(puzzle, answer);
  const noneListed = omitted?.omissions.reduce((sum, { count }) => sum + count, 0) === scene.blocks.length;
  const downloads = [...anyTiling, ...(isMosaic && !noneListed ? orderLists : []), ...(isMosaic ? instructions : [])];
  const cheapest = goal === "cheapest";
  const isWithinStock = !omitted?.short; // past it, the bound is only for the plates that were chosen to buy
  const figures = [
    ["Tiles", figure(scene.blocks.length)],
    cheapest && ["Cost", figure(value)],
    isWithinStock && ["Gap", value > bound ? percent(value - bound, value) : "none: proved best"],
    isWithinStock &&
      greedy !== undefined && [
        "Saved over greedy",
        greedy > value ? `${figure(greedy - value)} (${percent(greedy - value, greedy)})` : "nothing",
      ],
  ].filter((pair) => pair !== false);
  return (
    <section class="cover-result" aria-label="Tiling">
      <Shortage short={omitted?.short} {...{ answer, lego }} />
      <div class="cover-standing">
        <dl>
          {figures.map(([name, text]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        {isWithinStock && <Chart answer={answer} />}
      </div>
      <div class="row">
        <SaveButtons files={downloads} onSave={download} />
      </div>
      {omitted && !noneListed && <OmissionsNotice {...omitted} />}
      {noneListed && (
        <p class="muted cover-note">There is no BrickLink or Rebrickable list, since no id is known for any of these tiles.</p>
      )}
      <Bill scene={scene} />
    </section>
  );
}

/** For each colour, its tiles by size, largest first. */
function tally({ blocks, numbers }: Scene) {
  const colors = new Map<number, Map<string, { block: Block; count: number }>>();
  for (const block of blocks) {
    const sizes = colors.get(block.mark) ?? new Map();
    const line = sizes.get(block.size) ?? { block, count: 0 };
    line.count++;
    colors.set(block.mark, sizes.set(block.size, line));
  }
  return [...colors]
    .sort(([a], [b]) => (numbers[a - 1] ?? 0) - (numbers[b - 1] ?? 0))
    .map(([mark, sizes]) => ({ mark, lines: [...sizes.values()].sort((a, b) => areaOf(b.block) - areaOf(a.block)) }));
}

function Bill({ scene }: { scene: Scene }) {
  const rows = useMemo(() => tally(scene), [scene]);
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
                <Swatch paint={scene.tints[mark - 1] ?? ""} number={scene.numbers[mark - 1]} />{" "}
                {colorName(scene.board.colors[mark - 1] ?? "")}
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
