// Dialogs, and who gets the keys while one is open.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useLatest } from "./hooks";

const InDialog = createContext(false);

const openDialog = () => document.querySelector<HTMLDialogElement>("dialog:modal");

export function closeDialog() {
  openDialog()?.close();
}

interface Props {
  readonly class: string;
  readonly "aria-label"?: string;
  readonly "aria-labelledby"?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** It is modal, and open for as long as it is rendered. */
export function Dialog({ children, ...attributes }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} {...attributes}>
      <InDialog.Provider value={true}>{children}</InDialog.Provider>
    </dialog>
  );
}

export function CloseButton() {
  return (
    <button type="button" onClick={closeDialog}>
      Close
    </button>
  );
}

/** Hears keys wherever the focus is, even if it is nowhere, but not from behind a dialog. */
export function useKeys(press: (event: KeyboardEvent, target: Element) => void) {
  const inDialog = useContext(InDialog);
  const latest = useLatest(press);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (inDialog || !openDialog()) latest.current(event, event.target instanceof Element ? event.target : document.body);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
