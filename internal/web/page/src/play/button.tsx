import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describe } from "../faults";
import { fetched } from "../on-demand";
import { attempt, library, runner, workspace } from "../shell/session";
import { recall, remember } from "../state/local";
import { useChanges } from "../state/observable";

/** Where sessionStorage names the puzzle that this tab is playing, so that a reload goes on with the game. */
const playingKey = "inlay.playing";

/** Leads to the challenges of the open puzzle, if it is of a kind that has them. */
export function PlayButton() {
  useChanges(workspace);
  const [dialog, setDialog] = useState<ComponentChildren>();
  const { puzzle, facts } = workspace.current;
  const suits =
    (puzzle?.job === "pack" || puzzle?.job === "match") && (puzzle.goal ?? facts?.goal ?? "fit") === "fit" && !facts?.no_cells;

  function close() {
    remember(playingKey, undefined, "sessionStorage");
    setDialog(undefined);
  }

  async function open(resumed: boolean) {
    const { opening } = workspace.work;
    const { PlayDialog } = await fetched(import("./dialog"));
    const version = await workspace.settled();
    if (opening !== workspace.work.opening) return;
    const { puzzle, facts, fault } = version;
    if (fault) throw new Error(`the puzzle is not ready to play: ${describe(fault)}`);
    if (!puzzle || !facts) return;
    runner.hangUp(); // it would take the time that making challenges needs
    remember(playingKey, library.idOf(workspace.work), "sessionStorage");
    setDialog(<PlayDialog toy={{ ...version, puzzle, facts }} resumed={resumed} onClose={close} />);
  }

  useEffect(() => {
    if (dialog)
      close(); // a puzzle that was slow to open has come
    else if (suits && recall(playingKey, "sessionStorage") === library.idOf(workspace.work)) attempt(() => open(true));
  }, [suits, workspace.work.opening]);

  return (
    <>
      {suits && (
        <button
          type="button"
          class="to-play"
          aria-haspopup="dialog"
          title="Starting positions to play on screen or to print"
          onClick={() => attempt(() => open(false))}
        >
          Challenges
        </button>
      )}
      {dialog && createPortal(dialog, document.body)}
    </>
  );
}
