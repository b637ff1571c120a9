import { useMemo, useRef, useState } from "preact/hooks";
import type { Cell, Puzzle } from "../model";
import type { ViewProps } from "../view";
import { Board } from "./board";
import { Cards } from "./cards";
import { Drawing } from "./drawing";
import { Findings } from "./findings";
import { Inspector } from "./inspector";
import { leftovers } from "./leftovers";
import { looksOf } from "./looks";
import { lostClues } from "./losses";
import { BoardMarks, Legend, marksOf } from "./marks";
import { Paste } from "./paste";
import { BoardPanel, RulesPanel } from "./rules";
import { laidTiles, withHoleToggled } from "./tiles";
import "./drawing.css";
import "./editor.css";

export function MatchView({ puzzle, answer: latest, outdated, edit, ask, attempt }: ViewProps) {
  const [chosen, setCursor] = useState<Cell>();
  const [cutting, setCutting] = useState(false);
  const [request, setRequest] = useState<{ number: number }>();
  const stage = useRef<HTMLDivElement>(null);
  const answer = useMemo(() => (outdated && latest ? leftovers(puzzle, latest) : latest), [puzzle, latest, outdated]);

  const { width, height } = puzzle.board;
  const cursor = chosen && chosen[0] < width && chosen[1] < height ? chosen : undefined;
  const missing = answer?.diagnosis?.missing;
  const looks = useMemo(() => looksOf(puzzle), [puzzle]);
  const laid = useMemo(() => laidTiles(puzzle, answer), [puzzle, answer]);
  const marks = useMemo(() => marksOf(puzzle, answer, laid), [puzzle, answer, laid]);
  const drawing = useMemo(
    () => (
      <>
        <Drawing puzzle={puzzle} laid={laid} missing={missing} looks={looks} />
        <BoardMarks marks={marks} scale={Math.max(1, Math.max(width, height) / 9) ** 0.8} />
      </>
    ),
    [marks],
  );

  const showCard = (number: number) => setRequest({ number });
  /** An edit after which the layout on the board still holds. */
  const amend = (next: Puzzle) => edit(next, { keepLayout: Boolean(answer?.placements?.length) });
  const shared = { puzzle, looks, showCard };

  function showCell(cell: Cell) {
    setCursor(cell);
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  function toggleHole(cell: Cell) {
    const next = withHoleToggled(puzzle, cell);
    edit(next, { loss: lostClues(puzzle, next) });
  }

  return (
    <>
      <div class="stage" ref={stage}>
        <Board board={puzzle.board} cursor={cursor} onMove={setCursor} onPress={(cell) => cutting && toggleHole(cell)}>
          {drawing}
        </Board>
        <Legend marks={marks} />
        {cursor && !cutting ? (
          <Inspector {...shared} cell={cursor} laid={laid} missing={missing} edit={edit} amend={amend} />
        ) : (
          <p class="jigsaw-prompt muted">
            {cutting
              ? "Click a cell, or press Enter on it, to cut it out or put it back."
              : "Choose a cell to look at its tile or pin a clue."}
          </p>
        )}
      </div>
      <div class="tools jigsaw-tools">
        {answer && <Findings {...shared} {...{ answer, outdated, laid, amend, ask, showCell }} />}
        <BoardPanel puzzle={puzzle} edit={edit} ask={ask} cutting={cutting} setCutting={setCutting} />
        <RulesPanel puzzle={puzzle} edit={edit} attempt={attempt} />
        <Paste puzzle={puzzle} edit={edit} attempt={attempt} />
      </div>
      <Cards {...shared} edit={edit} evidence={answer?.evidence} request={request} />
    </>
  );
}
