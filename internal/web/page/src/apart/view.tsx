import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../model";
import { onDemand } from "../on-demand";
import { PrintDialog } from "../print/print";
import { attempt, runner, workspace } from "../shell/session";
import { Choice } from "../ui";
import "../solid/solid.css";
import "./apart.css";

const Player = onDemand(async () => (await import("./player")).Player, "stage bare");

/** The player of an answer that has moves. It stands in for the editor, until that is asked for. */
export function WithMoves({ answer, children: editor }: { answer: Answer; children: ComponentChildren }) {
  const [left, setLeft] = useState<Answer>();
  const [printing, setPrinting] = useState(false);
  const { puzzle, facts, result } = workspace.current;
  const isCounted = (answer.apart ?? result?.latest.answer.apart) !== undefined;
  return (
    <>
      <div class="moves-or-editor">
        <Choice
          label="Show"
          value={left === answer ? "Editor" : "Moves"}
          options={["Moves", "Editor"]}
          onChange={(shown) => setLeft(shown === "Editor" ? answer : undefined)}
        />
      </div>
      {left === answer || !puzzle || !facts ? (
        editor
      ) : (
        <div class="editor">
          <Player
            key={answer}
            {...{ puzzle, answer }}
            lattice={facts.lattice}
            onCount={isCounted ? undefined : () => attempt(() => runner.ask("count apart"))}
            onInstructions={() => setPrinting(true)}
          />
        </div>
      )}
      {printing && <PrintDialog first="instructions" onClose={() => setPrinting(false)} />}
    </>
  );
}
