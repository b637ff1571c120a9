// This tab's state, and how its parts follow one another.

import { keepSaved } from "../state/keeper";
import { Library } from "../state/library";
import { remember } from "../state/local";
import { Notices } from "../state/notices";
import { Runner } from "../state/runner";
import { Workspace } from "../state/workspace";

export const notices = new Notices();
export const library = new Library();
export const workspace = new Workspace();
export const runner = new Runner(workspace);
export const { attempt } = notices;

/** Where sessionStorage, which each tab has to itself, names the open puzzle. */
export const openKey = "inlay.open.2";

export function connect() {
  const flush = keepSaved(workspace, library, () => runner.search !== undefined);
  let { work, revision } = workspace;
  workspace.subscribe(() => {
    if (workspace.revision === revision) return;
    const { opening, past } = workspace.work;
    notices.expire(opening !== work.opening ? "opening" : past !== work.past ? "step" : "edit");
    ({ work, revision } = workspace);
    rememberOpen();
  });
  library.subscribe(rememberOpen);
  watchLibrary();
  addEventListener("beforeunload", (event) => {
    flush();
    if (!library.rescue()) event.preventDefault();
  });
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", flush);
  addEventListener("pagehide", () => {
    runner.hangUp(); // a page that is kept for the Back button keeps its requests too
    flush();
    library.rescue();
  });
}

function rememberOpen() {
  const { work } = workspace;
  remember(openKey, JSON.stringify({ id: library.idOf(work), opening: work.opening }), "sessionStorage");
}

function watchLibrary() {
  let failing = false;
  let copies = 0;
  library.subscribe(() => {
    if (failing !== (library.failure !== undefined)) {
      failing = !failing;
      const text =
        "The browser's storage is full or blocked, so closing this tab may lose your latest work. Download it, or export My puzzles.";
      notices.show("store", failing ? { text, failed: true } : undefined);
    }
    if (library.copies.size > copies) {
      copies = library.copies.size;
      notices.show("copy", { text: "This puzzle was also changed in another tab. My puzzles now has both versions." });
    }
  });
}
