import type { Turn } from "../model";
import { Checkbox, Choice, Field, Panel, useShown } from "../ui";
import type { ViewProps } from "../view";
import { HalvesOffer } from "./halves";
import { lostClues } from "./losses";
import { borderOf, unreadable, withTurn } from "./tiles";

export function RulesPanel({ puzzle, edit, attempt }: Pick<ViewProps, "puzzle" | "edit" | "attempt">) {
  const { fit = "equal", turn = "rotate", goal = "fit", directed = false, tiles } = puzzle;
  const border = borderOf(puzzle);
  const rule = border === "flat" || border === "free" ? border : "label";
  const borderInput = useShown(rule === "label" ? border : "");

  function setTurn(rule: Turn) {
    const next = withTurn(puzzle, rule);
    edit(next, { loss: lostClues(puzzle, next) });
  }

  return (
    <Panel title="Rules">
      <Choice
        label="Sides fit when"
        value={fit}
        options={[
          ["equal", "Labels are equal"],
          ["opposite", "a meets -a"],
          ["mixed", "Mixed"],
        ]}
        onChange={(fit) => edit({ ...puzzle, fit })}
      />
      {fit === "mixed" && <p class="muted">+a meets -a, and a label with no sign meets its like.</p>}
      <HalvesOffer puzzle={puzzle} edit={edit} attempt={attempt} />
      <Choice
        label="The outside takes"
        value={rule}
        options={[
          ["flat", "0 (flat)"],
          ["free", "Anything"],
          ["label", "One label"],
        ]}
        onChange={(next) =>
          edit({ ...puzzle, border: next === "label" ? (tiles?.flat().find((label) => label !== unreadable) ?? "0") : next })
        }
      />
      {rule === "label" && (
        <Field label="The border’s label">
          <input
            type="text"
            ref={borderInput}
            autocapitalize="off"
            onChange={(event) => edit({ ...puzzle, border: event.currentTarget.value.trim() || "flat" })}
          />
        </Field>
      )}
      <Choice
        label="Tiles may"
        value={turn}
        options={[
          ["none", "Not turn"],
          ["rotate", "Rotate"],
          ["flip", "Also flip"],
        ]}
        onChange={setTurn}
      />
      {turn === "flip" && (
        <Checkbox
          label="A flip turns +a into -a, as it reverses an arrow along the side"
          checked={directed}
          onChange={() => edit({ ...puzzle, directed: !directed })}
        />
      )}
      <Choice
        label="Goal"
        value={goal}
        options={[
          ["fit", "Every join fits"],
          ["best", "Most joins fit"],
        ]}
        onChange={(goal) => edit({ ...puzzle, goal })}
      />
    </Panel>
  );
}
