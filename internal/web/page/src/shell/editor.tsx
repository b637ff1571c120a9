import { useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { WithMoves } from "../apart/view";
import type { Answer, Puzzle } from "../model";
import { PartsEditor } from "../parts/editor";
import { messageOf } from "../state/notices";
import { useChanges } from "../state/observable";
import { hasComments } from "../state/version";
import type { Change, ViewProps } from "../view";
import { downloadAnswer } from "./downloads";
import { jobs } from "./jobs";
import { Pictured } from "./pictured";
import { attempt, notices, runner, workspace } from "./session";

/** What an edit to the drawing costs the text, which is then written anew. An example's comments are not the user's. */
function lossToText(): string | undefined {
  const { current, listed } = workspace.work;
  if (current.fault && current.edited === "text") return "The text had an error, and is now written anew from the drawing.";
  if (listed && hasComments(current)) return "The text is now written anew from the drawing, without its comments.";
}

function edit(puzzle: Puzzle, change: Change = {}) {
  const losses = [change.loss, lossToText()].filter(Boolean);
  workspace.draw(puzzle, change);
  if (losses.length === 0) return;
  const undo = (
    <button type="button" onClick={() => workspace.undo()}>
      Undo that
    </button>
  );
  notices.show("edit", { text: losses.join(" "), until: "step", controls: undo });
}

const services: Pick<ViewProps, "edit" | "ask" | "attempt" | "download"> = {
  edit,
  ask: (question) => runner.ask(question),
  attempt,
  download: (format) => attempt(() => downloadAnswer(format)),
};

/** The drawing and the tools of the puzzle's job. */
export function Editor() {
  useChanges(workspace);
  const { opening } = workspace.work;
  const { puzzle, fault, format, upload, result } = workspace.current;
  const facts = workspace.failure ? undefined : workspace.current.facts;
  const answer = result?.hidden ? undefined : result?.drawn?.answer;
  const outdated = result?.outdated ?? false;
  const [error, retry] = useErrorBoundary(reportError);
  useLayoutEffect(() => {
    if (error) retry();
  }, [puzzle]);
  // The same element is not drawn again, so progress and typing cost a large board nothing.
  const view = useMemo(() => {
    const View = puzzle?.job === "parts" ? PartsEditor : jobs.find(({ job }) => job === puzzle?.job)?.View;
    return View && puzzle && <View key={opening} {...{ puzzle, facts, fault, answer, outdated, upload }} {...services} />;
  }, [puzzle, facts, fault, answer, outdated, upload, opening]);

  if (error) return <p class="stage bare">This puzzle cannot be drawn: {messageOf(error)}</p>;
  const editor = view && <div class="editor">{view}</div>;
  if (editor && answer?.moves?.length && !outdated) return <WithMoves answer={answer}>{editor}</WithMoves>;
  if (editor) return editor;
  if (puzzle?.job === "text") return <Pictured answer={answer} />;
  if (format === "dlx") return <Options answer={answer} />;
  return <p class="stage bare">{fault ? "The drawing appears once the text is a puzzle." : "Opening…"}</p>;
}

function Options({ answer }: { answer: Answer | undefined }) {
  if (!answer?.options) return <p class="stage bare">A DLX file has items and options, and no board to draw.</p>;
  return (
    <section class="panel">
      <h2>The options chosen</h2>
      <pre class="options">{answer.options.map((items) => items.join(" ")).join("\n")}</pre>
    </section>
  );
}
