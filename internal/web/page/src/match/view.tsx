import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../model";
import type { ViewProps } from "../view";
import { Board } from "./board";
import { Cards } from "./cards";
import { Drawing } from "./drawing";
import { Findings } from "./findings";
import { Inspector } from "./inspector";
import { looksOf } from "./looks";
import { BoardMarks, Legend, marksOf } from "./marks";
import { Paste } from "./paste";
import { BoardPanel, RulesPanel } from "./rules";
import { laidTiles, withHoleToggled } from "./tiles";
import "./drawing.css";
import "./editor.css";

export function MatchView({ puzzle, answer: latest, outdated, edit, attempt }: ViewProps) {
  const [chosen, setCursor] = useState<Cell>();
  const [cutting, setCutting] = useState(false);
  const [request, setRequest] = useState<{ number: number }>();
  // Which other layouts are as good is no longer known once the puzzle has changed.
  const answer = useMemo(
    () =>
      outdated && latest?.diagnosis ? { ...latest, diagnosis: { ...latest.diagnosis, doubtful: [], thorough: false } } : latest,
    [latest, outdated],
  );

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
  const shared = { puzzle, looks, edit, showCard };

  return (
    <>
      <div class="stage">
        <Board
          board={puzzle.board}
          cursor={cursor}
          onMove={setCursor}
          onPress={(cell) => cutting && edit(withHoleToggled(puzzle, cell))}
        >
          {drawing}
        </Board>
        <Legend marks={marks} />
        {cursor && !cutting ? (
          <Inspector {...shared} cell={cursor} laid={laid} missing={missing} repin={(next) => edit(next, { keepLayout: true })} />
        ) : (
          <p class="jigsaw-prompt muted">
            {cutting
              ? "Click a cell, or press Enter on it, to cut it out or put it back."
              : "Choose a cell to look at its tile or pin a clue."}
          </p>
        )}
      </div>
      <div class="tools jigsaw-tools">
        {answer && <Findings {...shared} answer={answer} laid={laid} showCell={setCursor} />}
        <BoardPanel puzzle={puzzle} edit={edit} cutting={cutting} setCutting={setCutting} />
        <RulesPanel puzzle={puzzle} edit={edit} />
        <Paste puzzle={puzzle} edit={edit} attempt={attempt} />
      </div>
      <Cards {...shared} evidence={answer?.evidence} request={request} />
    </>
  );
}
