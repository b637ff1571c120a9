import { useEffect, useState } from "preact/hooks";
import { type Examples, examples, pieceSet } from "../api";
import { useLatest } from "../hooks";
import { Panel, Select } from "../ui";
import type { ViewProps } from "../view";
import { withMorePieces } from "./edits";
import { lossOfTray } from "./losses";
import { latticeOf } from "./rules";

/** The first of these that suits the lattice is offered first. */
const favorites = ["tetracubes", "pentominoes", "tetrahexes", "hexiamonds"];

export function SetsPanel({ puzzle, edit, attempt }: Pick<ViewProps, "puzzle" | "edit" | "attempt">) {
  const [sets, setSets] = useState<Examples["sets"]>([]);
  const [name, setName] = useState<string>();
  useEffect(() => attempt(async () => setSets((await examples()).sets)), []);
  // The puzzle may be edited while a set is on its way.
  const latest = useLatest(puzzle);

  const lattice = latticeOf(puzzle);
  const suited = sets.filter((set) => set.suits.includes(lattice));
  const [set] = [name, ...favorites].flatMap((wanted) => suited.filter((other) => other.name === wanted));
  if (!set) return null;
  const take = (replace: boolean) =>
    attempt(async () => {
      const { pieces } = await pieceSet(set.name, lattice);
      if (latticeOf(latest.current) !== lattice) return;
      if (replace) edit(withMorePieces({ ...latest.current, pieces: [] }, pieces), { loss: lossOfTray(latest.current) });
      else edit(withMorePieces(latest.current, pieces));
    });
  return (
    <Panel title="Built-in pieces">
      <Select label="Set" value={set.name} options={suited.map((other) => [other.name, other.name])} onChange={setName} />
      <span class="pack-note">{set.summary}</span>
      <div class="row">
        <button type="button" onClick={() => take(true)}>
          Use this set
        </button>
        <button type="button" onClick={() => take(false)}>
          Add to the tray
        </button>
      </div>
    </Panel>
  );
}
