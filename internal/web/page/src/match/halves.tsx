import { Refusal } from "../faults";
import type { ViewProps } from "../view";
import { readCards } from "./api";

const half = /\p{L}\/\p{L}/u;

/** Offers to pair sides that are typed as halves of pictures, which as plain labels would fit head against head. */
export function HalvesOffer({ puzzle, edit, attempt }: Pick<ViewProps, "puzzle" | "edit" | "attempt">) {
  const { tiles = [], title } = puzzle;
  if (2 * tiles.filter((tile) => tile.some((label) => half.test(label))).length <= tiles.length) return null;

  async function pair() {
    const list = tiles.map((tile) => tile.join(" ")).join("\n");
    const { puzzle: paired, fault } = await readCards(list, { lattice: puzzle.lattice });
    if (fault) throw new Refusal(fault);
    if (!paired) return;
    const { fit, border, title: key } = paired;
    const loss = `The sides are now tabs and blanks (${key}), and the outside takes ${border === "free" ? "anything" : "0"}.`;
    edit({ ...puzzle, tiles: paired.tiles, fit, border, title: title ?? key }, { loss });
  }

  return (
    <>
      <p>These sides look like halves of pictures. As they stand, a head does not fit its tail.</p>
      <button type="button" onClick={() => attempt(pair)}>
        Pair the halves
      </button>
    </>
  );
}
