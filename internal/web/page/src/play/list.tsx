// The challenges to pick from, and their booklet.

import { useState } from "preact/hooks";
import { PaperChoice, usualPaper } from "../paper";
import { NumberField, Panel } from "../ui";
import { reasonOf } from "../verdict";
import { counted } from "../wording";
import { levelOf } from "./attempt";
import { type Session, setSize } from "./session";
import type { ChallengeSet } from "./store";
import type { Table } from "./table";

const mostInBooklet = 1000;

export function List({ session, table }: { session: Session; table: Table }) {
  const { set, task, shortfall } = session;
  const { seed, sets } = session.saved;
  const work = (
    <div class="play-work">
      <p role="status">
        {task?.doing ?? shortfall}
        {task?.isSlow && " This may take a while."}
      </p>
      {task && <progress aria-label="Progress" />}
      {task && (
        <button type="button" onClick={() => session.stop()}>
          Stop
        </button>
      )}
      {shortfall && !set && session.mayRetry && (
        <button type="button" onClick={() => session.showSet(seed)}>
          Try again
        </button>
      )}
    </div>
  );
  if (!set) return <div class="play-list none">{work}</div>;

  const { laid = [], clues = [] } = session.toy.puzzle;
  const solved = Object.values(set.attempts).filter((attempt) => attempt.solved).length;
  return (
    <div class="play-list">
      <p>
        Each has exactly one solution. {laid.length + clues.length > 0 && "What is laid in your puzzle is given in all of them. "}
        {set.challenges.length < setSize && `${reasonOf(set)} `}
        <b>
          {solved} of {set.challenges.length} solved.
        </b>
      </p>
      <ol>
        {set.challenges.map(({ grade, laid }, index) => {
          const attempt = set.attempts[index];
          return (
            <li key={index}>
              <button type="button" class={attempt?.solved ? "solved" : undefined} onClick={() => session.open(index)}>
                <b>
                  No. {index + 1} <span>{levelOf(grade)}</span>
                </b>{" "}
                <small>{attempt?.solved ? "✓ Solved" : attempt?.laid.length ? "Begun" : `Grade ${grade}`}</small>
                <span class="play-preview">
                  <table.Preview given={laid} />
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <div class="row play-sets">
        {seed > 0 && (
          <button type="button" disabled={Boolean(task)} onClick={() => session.showSet(seed - 1)}>
            Earlier challenges
          </button>
        )}
        <button type="button" disabled={Boolean(task)} onClick={() => session.showSet(seed + 1)}>
          Other challenges
        </button>
        {sets.length > 1 && (
          <span class="muted">
            Set {seed + 1} of {sets.length}
          </span>
        )}
      </div>
      <Booklet key={seed} session={session} set={set} />
      {work}
    </div>
  );
}

function Booklet({ session, set }: { session: Session; set: ChallengeSet }) {
  const shown = set.challenges.length;
  const [count, setCount] = useState(shown);
  const [paper, setPaper] = useState(usualPaper);
  return (
    <Panel title="A booklet to print">
      <div class="row">
        <NumberField label="Number of challenges" value={count} min={1} max={mostInBooklet} onChange={setCount} />
        <PaperChoice value={paper} onChange={setPaper} />
        <button type="button" disabled={Boolean(session.task)} onClick={() => session.download(count, paper)}>
          Download the booklet
        </button>
      </div>
      <p class="muted">
        A PDF of {count === shown ? "the challenges above" : `${counted(count, "challenge")}, made for it`}, with the answers at
        the back.
      </p>
    </Panel>
  );
}
