import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayButton } from "../play/button";
import { useChanges } from "../state/observable";
import { titleOf } from "../state/version";
import { workspace } from "./session";
import "./title.css";

export function Title() {
  useChanges(workspace);
  const title = titleOf(workspace.current);
  useLayoutEffect(() => {
    document.title = `${title} · Inlay`;
  }, [title]);
  return (
    <div class="heading">
      <h1>{title}</h1>
      <Renamable key={workspace.work.opening} title={title} label="Rename" onRename={(entered) => workspace.rename(entered)} />
      <PlayButton />
    </div>
  );
}

interface RenamableProps {
  readonly title: string;
  /** The button's accessible name. */
  readonly label: string;
  readonly onRename: (title: string) => void;
  /** The title, as it is shown while it is not being changed. */
  readonly children?: ComponentChildren;
}

export function Renamable({ title, label, onRename, children }: RenamableProps) {
  const [renaming, setRenaming] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [renaming]);

  function submit(event: Event) {
    event.preventDefault();
    const entered = input.current?.value.trim();
    if (entered !== undefined && entered !== title) onRename(entered);
    setRenaming(!renaming);
  }

  function cancel(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.preventDefault(); // or a dialog would close too
    setRenaming(false);
  }

  return (
    <form class="title" onSubmit={submit}>
      {renaming ? <input type="text" ref={input} aria-label="Title" defaultValue={title} onKeyDown={cancel} /> : children}
      <button type="submit" aria-label={renaming ? undefined : label}>
        {renaming ? "Save title" : "Rename"}
      </button>
    </form>
  );
}
