// A puzzle that no editor can draw is shown as the server pictures it.

import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import type { Answer } from "../model";
import { messageOf } from "../state/notices";
import { workspace } from "./session";

export function Pictured({ answer }: { answer: Answer | undefined }) {
  const { text, format, puzzle, behind, fault } = workspace.current;
  const [shown, setShown] = useState<{ url?: string; error?: string }>({});
  useEffect(() => {
    if (behind || fault) return; // the last good picture stays
    let wanted = true;
    api.exported("picture", { text, format }, answer).then(
      (picture) => wanted && setShown({ url: URL.createObjectURL(picture) }),
      (error: unknown) => wanted && setShown({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [puzzle, answer, behind]);
  useEffect(() => () => shown.url && URL.revokeObjectURL(shown.url), [shown]);

  return (
    <figure class="stage pictured">
      {shown.url && <img src={shown.url} alt={answer ? "The board with its answer" : "The board and what to lay on it"} />}
      <figcaption class="muted">
        {shown.error ? `This puzzle cannot be drawn: ${shown.error}` : "Edit this puzzle in its text."}
      </figcaption>
    </figure>
  );
}
