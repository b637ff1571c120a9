import type { Library } from "./library";
import type { Work } from "./work";
import type { Workspace } from "./workspace";

/** A search improves its layout several times a second, and storing a large one holds up the page. */
const searchingMilliseconds = 3000;

/** A puzzle that is only being read back is not stored again, so it keeps its place in the list. */
function differs(work: Work, earlier: Work): boolean {
  return work.edits > 0
    ? work.current !== earlier.current
    : work.current.result !== earlier.current.result || work.current.album !== earlier.current.album;
}

/** Gives the library each change to the open puzzle. Returns the function that hands over one that is waiting. */
export function keepSaved(workspace: Workspace, library: Library, isSearching: () => boolean): () => void {
  let seen = workspace.work;
  let waiting: Work | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function flush() {
    if (waiting) library.keep(waiting);
    clearTimeout(timer);
    waiting = timer = undefined;
  }
  workspace.subscribe(() => {
    const [work, earlier] = [workspace.work, seen];
    seen = work;
    if (work.opening !== earlier.opening) {
      flush();
      library.leave(earlier);
    } else if (differs(work, earlier)) {
      waiting = work;
      const interim = isSearching() && work.edits === earlier.edits && work.current.result?.latest.seconds === undefined;
      if (interim && work.current.result !== earlier.current.result) timer ??= setTimeout(flush, searchingMilliseconds);
      else flush();
    }
  });
  return flush;
}
