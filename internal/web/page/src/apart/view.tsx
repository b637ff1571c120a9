import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../model";
import { onDemand } from "../on-demand";
import { usePrinting } from "../print/printing";
import { attempt, runner, workspace } from "../shell/session";
import { Choice } from "../ui";
import "../solid/solid.css";
import "./apart.css";

const Player = onDemand(async () => (await import("./player")).Player, "stage bare");

const views = { apart: "Taking apart", building: "Putting together", editor: "Editor" };

/** The player of an answer that has moves. It stands in for the editor, until that is asked for. */
export function WithMoves({ answer, children: editor }: { answer: Answer; children: ComponentChildren }) {
  const [chosen, choose] = useState({ answer, view: views.apart });
  const view = chosen.answer === answer ? chosen.view : views.apart;
  const printing = usePrinting("instructions");
  const { puzzle, facts, result } = workspace.current;
  const isCounted = (answer.apart ?? result?.latest.answer.apart) !== undefined;
  return (
    <>
      <div class="moves-or-editor">
        <Choice label="Show" value={view} options={Object.values(views)} onChange={(view) => choose({ answer, view })} />
      </div>
      {view === views.editor || !puzzle || !facts ? (
        editor
      ) : (
        <div class="editor">
          <Player
            key={answer}
            {...{ puzzle, answer }}
            lattice={facts.lattice}
            building={view === views.building}
            onCount={isCounted ? undefined : () => attempt(() => runner.ask("count apart"))}
            onInstructions={printing.open}
          />
        </div>
      )}
      {printing.dialog}
    </>
  );
}
