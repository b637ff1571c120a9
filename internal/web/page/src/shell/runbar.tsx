import { useChanges } from "../state/observable";
import { standing } from "../state/result";
import { type Status, statusOf } from "../state/status";
import { FasterInstalled, longSeconds } from "../static/signs";
import { type Aim, aimOf, progressInWords, shareDone, verdictOn, wantsMemory } from "../verdict";
import { duration, figure } from "../wording";
import { downloadPuzzle } from "./downloads";
import { attempt, runner, workspace } from "./session";
import { StatusLine } from "./status-line";

const limits = { "2 s": 2, "10 s": 10, "1 min": 60, "5 min": 300 };

function Action({
  label,
  task,
  disabled,
  primary,
}: {
  label: string;
  task: () => Promise<void>;
  disabled?: boolean;
  primary?: boolean;
}) {
  return (
    <button type="button" class={primary ? "primary" : undefined} disabled={disabled} onClick={() => attempt(task)}>
      {label}
    </button>
  );
}

export function RunBar() {
  useChanges(runner);
  useChanges(workspace);
  const { puzzle, facts, result } = workspace.current;
  const goal = aimOf(puzzle, puzzle?.goal ?? facts?.goal ?? "fit");
  const status = statusOf(workspace, runner);
  const countable = goal === "fit" && puzzle?.job !== "cover" && !puzzle?.table && !facts?.no_cells;
  return (
    <>
      <section class="run-bar" aria-label="Search">
        <div class="row">
          <Action label="Solve" primary task={() => runner.ask("solve")} />
          {puzzle?.job === "match" && <Action label="Best fit" task={() => runner.ask("best fit")} />}
          {countable && <Action label="Count" task={() => runner.ask("count")} />}
          {countable && puzzle?.job !== "items" && <Action label="Hint" task={() => runner.ask("hint")} />}
          {facts?.apart && puzzle?.job === "pack" && <Action label="Take apart" task={() => runner.ask("apart")} />}
          <Action label="Stop" disabled={!runner.search} task={() => runner.stop()} />
          <select
            aria-label="Time limit"
            value={runner.seconds ?? ""}
            onChange={(event) => {
              runner.seconds = Number(event.currentTarget.value) || undefined;
            }}
          >
            <option value="">Usual time</option>
            {Object.entries(limits).map(([label, seconds]) => (
              <option key={label} value={seconds}>
                Up to {label}
              </option>
            ))}
          </select>
          {countable && runner.solutions.known.length > 0 && <Stepper total={standing(result)?.total} />}
        </div>
        <SearchStatus status={status} goal={goal} />
      </section>
      {isStrained(status) && (
        <FasterInstalled how="Open the puzzle’s file there.">
          <Action label="Save the file" task={() => downloadPuzzle(workspace.current.format)} />
        </FasterInstalled>
      )}
    </>
  );
}

/** The search is long and unfinished, or short of memory. */
function isStrained(status: Status): boolean {
  if (status.state === "searching") return (status.progress?.seconds ?? 0) >= longSeconds;
  if (status.state !== "answered") return runner.failure?.outOfMemory ?? false;
  const { answer, seconds = 0 } = status.outcome;
  return wantsMemory(answer) || (seconds >= longSeconds && (answer.status === "stopped" || answer.status === "feasible"));
}

function Stepper({ total }: { total: string | undefined }) {
  const { index, known } = runner.solutions;
  const mustWait = runner.search !== undefined && runner.search.question !== "more" && index + 1 >= known.length;
  return (
    <div class="stepper">
      <Action label="Previous" disabled={index === 0} task={() => runner.step(index - 1)} />
      <span aria-live="polite">{total ? `${figure(index + 1)} of ${figure(total)}` : `No. ${figure(index + 1)}`}</span>
      <Action label="Next" disabled={!runner.solutions.hasNext(total) || mustWait} task={() => runner.step(index + 1)} />
    </div>
  );
}

function timing(status: Status, goal: Aim): string {
  if (status.state === "searching" && status.progress) {
    return progressInWords(status.question, status.progress, status.question === "best fit" ? "best" : goal);
  }
  return status.state === "answered" && status.outcome.seconds !== undefined ? duration(status.outcome.seconds) : "";
}

function SearchStatus({ status, goal }: { status: Status; goal: Aim }) {
  const { result } = workspace.current;
  const searching = status.state === "searching";
  const share = searching ? shareDone(status.question, status.progress) : undefined;
  const hasPicture = result?.drawn && result.drawn.answer.status !== "stopped";
  return (
    <StatusLine verdict={verdictOn(status, goal)} timing={timing(status, goal)} running={searching} share={share}>
      {hasPicture && !searching && (
        <button type="button" onClick={() => workspace.answer({ ...result, hidden: !result.hidden })}>
          {result.hidden ? "Show answer" : "Hide answer"}
        </button>
      )}
    </StatusLine>
  );
}
