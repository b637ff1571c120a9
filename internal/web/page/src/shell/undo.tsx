import { notices, workspace } from "./session";

/** Tells what the last edit cost, with a button that undoes it. */
export function offerUndo(text: string) {
  const controls = (
    <button type="button" onClick={() => workspace.undo()}>
      Undo that
    </button>
  );
  notices.show("edit", { text, until: "step", controls });
}
