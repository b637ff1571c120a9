import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CloseButton, Dialog } from "../dialog";
import { useChanges } from "../state/observable";
import { titleOf } from "../state/version";
import { levelOf } from "./attempt";
import { cardTable } from "./cards";
import { Game } from "./game";
import { List } from "./list";
import { pieceTable } from "./pieces";
import { Session, type Toy } from "./session";
import "./play.css";

/** Fills the window, since the editor behind it may be showing a solution. */
export function PlayDialog({ toy, resumed, onClose }: { toy: Toy; resumed: boolean; onClose: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const session = useMemo(() => new Session(toy), [toy]);
  useChanges(session);
  const { set } = session;
  const { open } = session.saved;
  const challenge = open === undefined ? undefined : set?.challenges[open];
  const table = useMemo(
    () => (toy.puzzle.job === "match" ? cardTable(toy) : pieceTable(toy, set?.alike ?? [])),
    [toy, set?.alike],
  );

  useLayoutEffect(() => {
    session.begin(resumed);
    const catchUp = () => session.catchUp();
    addEventListener("focus", catchUp);
    return () => {
      removeEventListener("focus", catchUp);
      session.end();
    };
  }, [session]);
  useLayoutEffect(() => heading.current?.focus(), [open]);

  return (
    <Dialog class="play" aria-labelledby="play-heading" onClose={onClose}>
      <header>
        {challenge && (
          <button type="button" aria-label="All challenges" onClick={() => session.open(undefined)}>
            ‹ All
          </button>
        )}
        <h2 id="play-heading" ref={heading} tabIndex={-1}>
          {challenge && open !== undefined ? `No. ${open + 1}` : "Challenges"}{" "}
          <span class="muted">{challenge ? levelOf(challenge.grade) : titleOf(toy)}</span>
        </h2>
        <CloseButton />
      </header>
      {session.unsaved && (
        <p class="notice failed" role="alert">
          The browser's storage is full or blocked, so your progress is not kept.
        </p>
      )}
      {set && challenge && open !== undefined ? (
        <Game key={`${session.saved.seed} ${open} ${session.arrivals}`} {...{ session, set, table, challenge }} index={open} />
      ) : (
        <List session={session} table={table} />
      )}
    </Dialog>
  );
}
