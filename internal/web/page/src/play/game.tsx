// One challenge being played: the board, the hand, the tray and the hints.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useKeys } from "../dialog";
import type { Cell, Placement } from "../model";
import { MoveButtons } from "../pack/hand";
import { cellKey, covered } from "../picture";
import { counted } from "../wording";
import type { Challenge } from "./api";
import { type Attempt, fresh, judge, moved, nextPiece, undone } from "./attempt";
import { useGesture } from "./gesture";
import type { Session } from "./session";
import type { ChallengeSet } from "./store";
import { copiesIn, type Held, type Table } from "./table";
import { Tray } from "./tray";
import "./game.css";

interface Props {
  readonly session: Session;
  readonly set: ChallengeSet;
  readonly table: Table;
  readonly challenge: Challenge;
  readonly index: number;
}

/** What was last said about a position. It lapses with the next move. */
interface Remark {
  readonly laid: readonly Placement[];
  readonly text: string;
  /** A hint has told whether the position is right, and the next one acts. */
  readonly judged?: boolean;
  readonly hinted?: Placement;
}

const covers = (placement: Placement, cell: Cell) => covered(placement).some((own) => cellKey(own) === cellKey(cell));
const nothing: readonly Placement[] = [];

export function Game({ session, set, table, challenge, index }: Props) {
  const { noun } = table;
  const attempt = set.attempts[index] ?? fresh;
  const { laid } = attempt;
  const root = useRef<HTMLDivElement>(null);
  const [held, hold] = useState<Held>();
  const [aim, setAim] = useState<Cell>();
  const [lastRemark, remarkOn] = useState<Remark>();
  const remark = lastRemark?.laid === laid ? lastRemark : undefined;
  const onBoard = useMemo(() => [...challenge.laid, ...laid], [challenge, laid]);
  const { wrong, isSolved } = useMemo(() => judge(table, challenge, laid), [table, challenge, laid]);
  const ghost = useMemo(() => aim && held?.landing(aim, onBoard), [aim, held, onBoard]);
  const moves = useMemo(() => (held?.moves() ?? []).map(({ to, ...move }) => ({ ...move, make: () => take(to) })), [held]);
  const { gesture, listeners } = useGesture(({ target }) => {
    if (aim && (target as Element).closest(".play-board [role=application]")) lay(aim);
  });

  /** A finger cannot hover, so its first tap shows where a piece would land. A tile lands on the cell itself. */
  const previews = () => gesture.current.touches && noun === "piece";

  function take(next: Held) {
    hold(next);
    remarkOn((last) => (last?.judged ? last : undefined));
  }

  function record(next: Attempt) {
    session.record(index, { ...next, solved: next.solved || judge(table, challenge, next.laid).isSolved });
    hold(undefined);
    setAim(undefined);
  }

  function lay(at: Cell) {
    if (!held) return;
    const { placement, objection } = held.landing(at, onBoard);
    if (objection) return remarkOn({ laid, text: `It does not fit there: it ${objection}.` });
    record(moved(attempt, [...laid, placement]));
    const copies = table.stock.find((stock) => stock.name === held.name)?.copies ?? 0;
    if (copiesIn(onBoard)(held.name) + 1 < copies) hold(held);
  }

  function lift(placement: Placement, at: Cell) {
    record(moved(attempt, laid.toSpliced(laid.indexOf(placement), 1)));
    hold(table.lift(placement));
    setAim(at);
  }

  function point(cell: Cell | undefined) {
    const now = gesture.current;
    if (!cell || isSolved) return;
    const own = now.down && !now.dragged ? laid.find((placement) => covers(placement, cell)) : undefined;
    if (own) now.grab = () => lift(own, cell);
    if (!(now.touches && now.down && !now.dragged)) setAim(cell);
  }

  function press(cell: Cell) {
    if (gesture.current.dragged || isSolved) return;
    const own = laid.find((placement) => covers(placement, cell));
    if (own) return lift(own, cell);
    if (previews() && aim && ghost && !ghost.objection && (covers(ghost.placement, cell) || cellKey(aim) === cellKey(cell)))
      return lay(aim);
    setAim(cell);
    if (held) return previews() ? take(held) : lay(cell);
    const isGiven = challenge.laid.some((placement) => covers(placement, cell));
    remarkOn({ laid, text: isGiven ? `That ${noun} is given, and stays where it is.` : `Now choose a ${noun} from the tray.` });
  }

  function hint() {
    const helped = { ...attempt, hints: attempt.hints + 1 };
    if (!remark?.judged && laid.length > 0) {
      record(helped);
      const text =
        wrong.length > 0
          ? `A dead end. Take back the ${wrong.length > 1 ? `${wrong.length} marked ${noun}s` : `marked ${noun}`}.`
          : "You are on the right track.";
      return remarkOn({ laid, text, judged: true });
    }
    const hinted = wrong.length > 0 ? undefined : nextPiece(table, challenge, laid);
    const next = hinted ? [...laid, hinted] : laid.filter((placement) => !wrong.includes(placement));
    record(moved(hinted ? helped : attempt, next));
    remarkOn({
      laid: next,
      text: hinted ? `The outlined ${noun} goes there.` : "Now you are on the right track.",
      judged: true,
      hinted,
    });
  }

  const undo = () => attempt.past.length > 0 && record(undone(attempt));
  useKeys((event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    undo();
  });
  useLayoutEffect(() => {
    if (isSolved) root.current?.querySelector<HTMLElement>(".play-solved")?.focus();
  }, [isSolved]);

  function advice(): string {
    if (isSolved) return attempt.hints > 0 ? `With ${counted(attempt.hints, "hint")}.` : "And with no hint.";
    if (remark && !(held && remark.judged)) return remark.text;
    if (ghost && previews())
      return ghost.objection
        ? `It ${ghost.objection}. ${moves.length > 0 ? "Turn it, or tap" : "Tap"} elsewhere.`
        : "Tap there again to lay it.";
    if (held) return `${moves.length > 0 ? "Turn it as you like, and choose" : "Choose"} its place on the board.`;
    if (onBoard.length >= challenge.solution.length && noun === "tile")
      return `All are laid, but not all sides fit. ${table.rule ?? ""}`;
    if (laid.length === 0) return table.briefing;
    return table.rule ?? `Choose the next ${noun}, or lift one of yours from the board.`;
  }

  const isOpen = (other: number) => other !== index && !set.attempts[other]?.solved;
  const open = [...set.challenges.keys()].filter(isOpen);
  const next = open.find((other) => other > index) ?? open[0];
  const hintLabel = !remark?.judged || isSolved ? "Hint" : wrong.length > 0 ? "Take back" : `Next ${noun}`;
  return (
    <div ref={root} class="play-game" {...listeners}>
      <p class="play-advice" role="status">
        {isSolved && <b>✓ Solved! </b>}
        {advice()}
      </p>
      <div
        class={held || laid.length > 0 ? "play-board drags" : "play-board"}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && !gesture.current.touches && setAim(undefined)}
      >
        <table.Board
          given={challenge.laid}
          laid={laid}
          ghost={ghost}
          wrong={remark?.judged ? wrong : nothing}
          hinted={remark?.hinted}
          onPoint={point}
          onPress={press}
        />
      </div>
      <div class="play-side">
        <div class="play-pieces" inert={isSolved}>
          <div class="row play-hand">
            {held?.closeUp ?? held?.picture}
            <MoveButtons moves={moves} />
            {held && previews() && (
              <button type="button" class="primary" disabled={!ghost || Boolean(ghost.objection)} onClick={() => aim && lay(aim)}>
                Lay it
              </button>
            )}
          </div>
          <Tray
            {...{ table, held, onBoard }}
            given={challenge.laid}
            onGrab={(chosen) => {
              gesture.current.grab = () => take(chosen);
            }}
            onChoose={(chosen, byKey) => {
              if (chosen !== held) take(chosen);
              else if (!byKey && !gesture.current.dragged) moves[0]?.make();
              if (byKey) root.current?.querySelector<HTMLElement>("[role=application]")?.focus();
            }}
          />
        </div>
        {isSolved && (
          <div class="play-solved" tabIndex={-1}>
            <button type="button" class="primary" onClick={() => session.open(next)}>
              {next === undefined ? "All solved: back to the list" : "Next challenge"}
            </button>
          </div>
        )}
        <div class="play-actions">
          <button type="button" title="Ctrl+Z" disabled={attempt.past.length === 0} onClick={undo}>
            Undo
          </button>
          <button
            type="button"
            disabled={laid.length === 0}
            onClick={() => record({ ...moved(attempt, []), hints: isSolved ? 0 : attempt.hints })}
          >
            Start again
          </button>
          <button type="button" disabled={isSolved} onClick={hint}>
            {hintLabel}
          </button>
        </div>
      </div>
    </div>
  );
}
