// A puzzle that no editor can draw is shown as the server pictures it.

import * as api from "../api";
import { messageOf } from "../faults";
import { useReply, useUrl } from "../hooks";
import type { Answer } from "../model";
import { workspace } from "./session";

export function Pictured({ answer }: { answer: Answer | undefined }) {
  const { text, format, puzzle, behind, fault } = workspace.current;
  // While the text is not a puzzle, the last good picture stays.
  const { reply, error } = useReply(
    () => (behind || fault ? undefined : api.exported("picture", { text, format }, answer)),
    [puzzle, answer, behind],
  );
  const url = useUrl(reply);

  return (
    <figure class="stage pictured">
      {url && <img src={url} alt={answer ? "The board with its answer" : "The board and what to lay on it"} />}
      <figcaption class="muted">
        {error ? `This puzzle cannot be drawn: ${messageOf(error)}` : "Edit this puzzle in its text."}
      </figcaption>
    </figure>
  );
}
