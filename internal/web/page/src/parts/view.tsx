import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { check } from "../api";
import { hue, shade } from "../colors";
import { tintsOf } from "../cover/tints";
import { messageOf } from "../faults";
import { useReply } from "../hooks";
import type { Answer, PartTable } from "../model";
import { workspace } from "../shell/session";
import { hasLayout, withOutcome } from "../state/result";
import { SaveButtons } from "../ui";
import type { ViewProps } from "../view";
import { figure, sentence } from "../wording";
import * as api from "./api";
import { Carton } from "./carton";
import { boardName } from "./fields";
import { List } from "./list";
import { type Aim, Settings, withAim } from "./settings";
import { Sheet } from "./sheet";
import type { Pointer, RowMark } from "./table";
import "./parts.css";

/** The answer as the service lists it. The last one stays while the next is on its way, but its parts do not outlast an edit. */
function useLayout({ facts, fault, answer }: ViewProps) {
  const laid = answer && hasLayout(answer) ? answer : undefined;
  const { reply, error } = useReply(() => {
    const { text, format, behind } = workspace.current;
    return behind || fault ? undefined : api.layout({ text, format }, answer);
  }, [facts, fault, answer]);
  const layout = useMemo(() => {
    if (laid || !reply?.parts) return reply;
    const kinds = reply.kinds.map((kind) => ({ ...kind, left_out: 0 }));
    return { ...reply, kinds, parts: undefined, summary: "", omissions: undefined };
  }, [reply, laid === undefined]);
  return { layout, failure: error ? sentence(messageOf(error)) : undefined };
}

/** As in the pictures that are downloaded. */
function paintOf({ color }: api.Kind, index: number): string {
  return (color && tintsOf([color], [])[0]) || shade(hue(index + 1), 0.5);
}

function remarkOn({ name, laid, left_out }: api.Kind, named: ReadonlySet<string>): string | undefined {
  if (named.has(name)) return "✕ The reason names this part.";
  return left_out ? `${figure(left_out)} left over, and ${figure(laid)} laid.` : undefined;
}

function placeholder(table: PartTable): string {
  const name = boardName(table);
  if (table.smallest) return `List the parts, and Solve finds the smallest ${name} that holds them.`;
  return `Give the ${name}’s size and list the parts. The layout is drawn here, to scale.`;
}

const files = [
  ["pdf", "Drawing (PDF)"],
  ["svg", "Picture (SVG)"],
  ["png", "Picture (PNG)"],
  ["csv", "Positions (CSV)"],
] as const;

const isStuck = (answer: Answer | undefined) => answer?.status === "impossible" || answer?.status === "stopped";

export function PartsView(props: ViewProps) {
  const { puzzle, facts, fault, answer, edit, ask, attempt, download } = props;
  const table = puzzle.table as PartTable;
  const faults = (fault && workspace.current.faults) || [];
  const { layout, failure } = useLayout(props);
  const [pointer, setPointer] = useState<Pointer>();
  const [chosenPart, setChosenPart] = useState<number>();
  useLayoutEffect(() => setChosenPart(undefined), [layout]);

  const paints = useMemo(() => layout?.kinds.map(paintOf) ?? [], [layout]);
  const rows = useMemo(() => facts?.rows ?? layout?.kinds.map((_, kind) => kind) ?? [], [facts, layout]);
  const marks = useMemo(() => {
    const named = new Set(answer?.evidence?.pieces);
    const kinds = fault ? [] : (layout?.kinds ?? []);
    return new Map(
      kinds.map((kind, i): [number, RowMark] => [rows[i] ?? i, { paint: paints[i] ?? "", remark: remarkOn(kind, named) }]),
    );
  }, [layout, rows, answer, fault]);

  function choose(index: number | undefined) {
    const part = index === undefined ? undefined : layout?.parts?.[index];
    setChosenPart(index);
    setPointer(part && { row: rows[part.kind] ?? part.kind });
  }
  function point(next: Pointer) {
    if (next.row !== pointer?.row) setChosenPart(undefined);
    setPointer(next);
  }
  function solveFor(aim: Aim) {
    edit(withAim(puzzle, table, aim));
    ask("solve");
  }
  /** The layout stays, since a board so tight may take long to fill again. It fails the check if the puzzle's steps have changed. */
  async function keepSize({ sides, unit }: api.Layout) {
    edit(withAim(puzzle, { ...table, board: sides, unit }, "fit"));
    const { revision } = workspace;
    const { text, format } = await workspace.settled();
    const kept: Answer = { ...answer, status: "solved", board: undefined, value: undefined, bound: undefined, reason: undefined };
    const holds = await check({ text, format }, kept).then(
      () => true,
      () => false,
    );
    if (workspace.revision !== revision) return;
    if (holds) workspace.answer(withOutcome(undefined, { question: "solve", answer: kept }));
    else ask("solve");
  }

  const name = boardName(table);
  const isDrawn = layout && layout.size.length === table.board.length && (layout.parts || !table.smallest);
  const Drawing = name === "box" ? Carton : Sheet;
  const part = chosenPart === undefined ? undefined : layout?.parts?.[chosenPart];
  const kind = part && layout?.kinds[part.kind];
  const chosenKind = pointer && rows.indexOf(pointer.row);
  return (
    <>
      <div class="stage parts-stage">
        {isStuck(answer) && !table.smallest && puzzle.goal !== "fullest" && (
          <div class="row">
            <button type="button" onClick={() => solveFor("fullest")}>
              Lay the most that fits
            </button>
            <button type="button" onClick={() => solveFor("smallest")}>
              Find the smallest {name}
            </button>
          </div>
        )}
        {isDrawn ? (
          <>
            <p class="parts-summary">
              {!fault && layout.summary} {layout.omissions}
            </p>
            <Drawing {...{ layout, paints, rows, chosenKind, chosenPart }} onChoose={choose} />
          </>
        ) : (
          <p class="muted parts-waiting">{failure ? `The layout cannot be drawn. ${failure}` : placeholder(table)}</p>
        )}
        {isDrawn && layout.parts && (
          <>
            <div class="parts-readout">
              <output>
                {part && kind ? (
                  <>
                    <b>{kind.name}</b>, {`${kind.sides} ${layout.unit}`.trim()}, at {part.position}
                    {part.turned && ", turned"}
                  </>
                ) : (
                  <span class="muted">Choose a part to see where it lies.</span>
                )}
              </output>
              {pointer && part && (
                <button type="button" onClick={() => setPointer({ row: pointer.row, focus: "name" })}>
                  Go to its row
                </button>
              )}
            </div>
            <div class="row">
              <SaveButtons files={files} onSave={download} />
              {table.smallest && (
                <button type="button" onClick={() => attempt(() => keepSize(layout))}>
                  Use this size
                </button>
              )}
            </div>
          </>
        )}
      </div>
      <div class="tools">
        <Settings {...{ puzzle, table, faults, edit }} />
      </div>
      <div class="parts-list">
        <List {...{ puzzle, table, faults, marks, pointer, edit, ask }} onPoint={point} />
      </div>
    </>
  );
}
