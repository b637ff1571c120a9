import { useLayoutEffect, useState } from "preact/hooks";
import { useKeys } from "../dialog";
import { recall, remember } from "../state/local";
import { useChanges } from "../state/observable";
import { FileButton } from "../ui";
import { Downloads } from "./downloads";
import { openFiles } from "./files";
import { linkTo } from "./link";
import { MyPuzzles } from "./my-puzzles";
import { attempt, notices, workspace } from "./session";

const themeKey = "inlay.theme";

export function Header() {
  useChanges(workspace);
  useKeys(undoByKey);
  return (
    <header class="masthead">
      <p class="brand">
        <img src="icon.svg" alt="" />
        <b>Inlay</b>
        <span class="muted">fits pieces into a region</span>
      </p>
      <MyPuzzles />
      <div class="row">
        <button type="button" title="Ctrl+Z" disabled={workspace.work.past.length === 0} onClick={() => workspace.undo()}>
          Undo
        </button>
        <button type="button" title="Ctrl+Shift+Z" disabled={workspace.future.length === 0} onClick={() => workspace.redo()}>
          Redo
        </button>
        <FileButton label="Open" onFiles={openFiles} />
        {!workspace.current.album && (
          <>
            <button type="button" disabled={workspace.revision === 0} onClick={() => attempt(shareLink)}>
              Link
            </button>
            <Downloads />
          </>
        )}
      </div>
      <ThemeSwitch />
    </header>
  );
}

function undoByKey(event: KeyboardEvent, target: Element) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  const hasOwnHistory = target.matches("input[type=text], textarea");
  if (hasOwnHistory) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) workspace.redo();
  else workspace.undo();
}

async function shareLink() {
  const version = await workspace.settled();
  const { revision } = workspace;
  const link = await linkTo(version);
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  if (workspace.revision !== revision) return;
  notices.show("link", {
    text: `${copied ? "Copied. " : ""}This link holds the whole puzzle.`,
    until: "edit",
    controls: (
      <input
        type="url"
        aria-label="Link to this puzzle"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
    ),
  });
}

function ThemeSwitch() {
  const [theme, setTheme] = useState(recall(themeKey) ?? "system");
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  function choose(chosen: string) {
    remember(themeKey, chosen);
    setTheme(chosen);
  }
  return (
    <select class="theme" aria-label="Theme" value={theme} onChange={(event) => choose(event.currentTarget.value)}>
      <option value="system">System theme</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  );
}
