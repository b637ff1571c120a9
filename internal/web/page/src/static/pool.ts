// Each call has a worker to itself. So editing goes on beside a search, and a worker can be ended at no cost to other calls.

import { program } from "./program";
import { Solver } from "./solver";

/** A search, a count beside it, a picture and an edit. Further calls wait. */
const mostWorkers = 4;
/** One for the next search, and one for the edits beside it. */
const mostIdle = 2;

const idle: Solver[] = [];
const waiting: { resolve(solver: Solver): void; reject(error: unknown): void }[] = [];
let busy = 0;
let starting = false;

/** Lends a solver for as long as a task takes. */
export async function withSolver(task: (solver: Solver) => Promise<void>) {
  const solver = await new Promise<Solver>((resolve, reject) => {
    waiting.push({ resolve, reject });
    dispatch();
  });
  try {
    await task(solver);
  } finally {
    busy--;
    admit(solver);
  }
}

function admit(solver: Solver) {
  if (solver.alive && idle.length < mostIdle) idle.push(solver);
  else solver.end();
  dispatch();
}

/** Gives idle workers to the calls that wait, and starts one more if that leaves none to spare. */
export function dispatch() {
  while (waiting.length > 0) {
    const solver = idle.pop();
    if (!solver) break;
    if (!solver.alive) continue;
    busy++;
    waiting.shift()?.resolve(solver);
  }
  if (idle.length === 0 && busy < mostWorkers && !starting) grow();
}

async function grow() {
  starting = true;
  try {
    const solver = new Solver(await program.load());
    await solver.ready;
    starting = false;
    admit(solver);
  } catch (error) {
    starting = false;
    if (busy === 0) for (const call of waiting.splice(0)) call.reject(error);
  }
}
