import type { FunctionComponent } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { WithMoves } from "../apart/view";
import { messageOf } from "../faults";
import type { Answer, Job, Puzzle } from "../model";
import { onDemand } from "../on-demand";
import { PackView } from "../pack/view";
import { useChanges } from "../state/observable";
import { hasComments } from "../state/version";
import type { Change, ViewProps } from "../view";
import { downloadAnswer } from "./downloads";
import { Pictured } from "./pictured";
import { attempt, runner, workspace } from "./session";
import { offerUndo } from "./undo";

/** A first visit shows a packing, so only that editor comes with the page. */
const editors: Partial<Record<Job, FunctionComponent<ViewProps>>> = {
  pack: PackView,
  match: onDemand(async () => (await import("../match/view")).MatchView, "stage bare"),
  cover: onDemand(async () => (await import("../cover/view")).CoverView, "stage bare"),
  parts: onDemand(async () => (await import("../parts/view")).PartsView, "stage bare"),
};

/** What an edit to the drawing costs the text, which is then written anew. An example's comments are not the user's. */
function lossToText(): string | undefined {
  const { current, listed } = workspace.work;
  if (current.fault && current.edited === "text") return "The text had an error, and is now written anew from the drawing.";
  if (listed && hasComments(current)) return "The text is now written anew from the drawing, without its comments.";
}

function edit(puzzle: Puzzle, change: Change = {}) {
  const losses = [change.loss, lossToText()].filter(Boolean);
  workspace.draw(puzzle, change);
  if (losses.length > 0) offerUndo(losses.join(" "));
}

/** An editor may still be waiting for a reply when another puzzle is opened, which it must then leave alone. */
function servicesFor(opening: string): Pick<ViewProps, "edit" | "ask" | "attempt" | "download"> {
  const isOpen = () => workspace.work.opening === opening;
  return {
    edit: (puzzle, change) => isOpen() && edit(puzzle, change),
    ask: (question) => isOpen() && runner.ask(question),
    attempt,
    download: (format) => attempt(() => downloadAnswer(format)),
  };
}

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
  const services = useMemo(() => servicesFor(opening), [opening]);
  // The same element is not drawn again, so progress and typing cost a large board nothing.
  const view = useMemo(() => {
    const View = puzzle && editors[puzzle.job];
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
