import { useMemo, useRef, useState } from "preact/hooks";
import { holds } from "../lattice";
import type { Cell, Puzzle } from "../model";
import type { ViewProps } from "../view";
import { Board } from "./board";
import { BoardPanel } from "./board-panel";
import { Cards } from "./cards";
import { Drawing, Vacancies } from "./drawing";
import { Findings } from "./findings";
import { Inspector } from "./inspector";
import { layoutOf } from "./layout";
import { leftovers } from "./leftovers";
import { looksOf } from "./looks";
import { lostClues } from "./losses";
import { BoardMarks, Legend, markScaleOn, marksOf } from "./marks";
import { withCells } from "./outlines";
import { Paste } from "./paste";
import { RulesPanel } from "./rules";
import { laidTiles } from "./tiles";
import "./drawing.css";
import "./editor.css";

export function MatchView({ puzzle, answer: latest, outdated, edit, ask, attempt }: ViewProps) {
  const [chosen, setCursor] = useState<Cell>();
  const [painting, setPainting] = useState(false);
  const [request, setRequest] = useState<{ number: number }>();
  const brush = useRef({ adds: false, stroke: 0 });
  const stage = useRef<HTMLDivElement>(null);
  const answer = useMemo(() => (outdated && latest ? leftovers(puzzle, latest) : latest), [puzzle, latest, outdated]);

  const layout = layoutOf(puzzle);
  const cursor = chosen && holds(layout.frame, chosen) ? chosen : undefined;
  const missing = answer?.diagnosis?.missing;
  const looks = useMemo(() => looksOf(puzzle), [puzzle]);
  const laid = useMemo(() => laidTiles(puzzle, answer), [puzzle, answer]);
  const marks = useMemo(() => marksOf(puzzle, answer, laid), [puzzle, answer, laid]);
  const drawing = useMemo(
    () => (
      <>
        <Drawing puzzle={puzzle} laid={laid} missing={missing} looks={looks} />
        <BoardMarks marks={marks} scale={markScaleOn(layout)} />
      </>
    ),
    [marks],
  );

  const vacancies = useMemo(() => painting && <Vacancies puzzle={puzzle} />, [painting, layout]);

  const showCard = (number: number) => setRequest({ number });
  /** An edit after which the layout on the board still holds. */
  const amend = (next: Puzzle) => edit(next, { keepLayout: Boolean(answer?.placements?.length) });
  const shared = { puzzle, looks, showCard };

  function showCell(cell: Cell) {
    setCursor(cell);
    stage.current?.scrollIntoView({ block: "nearest" });
  }

  function startPainting(on: boolean) {
    setPainting(on);
    if (on) stage.current?.scrollIntoView({ block: "nearest" });
  }

  function paint(cells: readonly Cell[]) {
    const { adds, stroke } = brush.current;
    if (cells.every((cell) => layout.has(cell) === adds)) return;
    const next = withCells(puzzle, cells, adds);
    edit(next, { stroke: `board ${stroke}`, loss: lostClues(puzzle, next) });
  }

  /** The first cell of a stroke says whether it adds cells or cuts them out. */
  function startStroke(cell: Cell) {
    brush.current = { adds: !layout.has(cell), stroke: brush.current.stroke + 1 };
    paint([cell]);
  }

  return (
    <>
      <div class="stage" ref={stage}>
        <Board
          puzzle={puzzle}
          cursor={cursor}
          onMove={setCursor}
          onPress={(cell) => painting && startStroke(cell)}
          onDrag={painting ? paint : undefined}
        >
          {vacancies}
          {drawing}
        </Board>
        <Legend marks={marks} wraps={Boolean(puzzle.wrap)} />
        {cursor && !painting ? (
          <Inspector {...shared} cell={cursor} laid={laid} missing={missing} edit={edit} amend={amend} />
        ) : (
          <p class="jigsaw-prompt muted">
            {painting
              ? "Click or drag, or press Enter, to cut cells out or put them in."
              : "Choose a cell to look at its tile or pin a clue."}
          </p>
        )}
      </div>
      <div class="tools jigsaw-tools">
        {answer && <Findings {...shared} {...{ answer, outdated, laid, edit, amend, ask, showCell }} />}
        <BoardPanel puzzle={puzzle} edit={edit} ask={ask} painting={painting} setPainting={startPainting} />
        <RulesPanel puzzle={puzzle} edit={edit} attempt={attempt} />
        <Paste puzzle={puzzle} edit={edit} attempt={attempt} />
      </div>
      <Cards {...shared} edit={edit} evidence={answer?.evidence} request={request} />
    </>
  );
}
