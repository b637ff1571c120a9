import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fetched } from "../on-demand";
import { attempt, workspace } from "../shell/session";
import type { Subject } from "./offers";

/** The dialog for printing while it is open, and the function that opens it. */
export function usePrinting(first?: Subject) {
  const [dialog, setDialog] = useState<ComponentChildren>();
  const open = () =>
    attempt(async () => {
      const { PrintDialog } = await fetched(import("./dialog"));
      const version = await workspace.settled();
      setDialog(<PrintDialog {...{ version, first }} onClose={() => setDialog(undefined)} />);
    });
  return { dialog, open };
}
