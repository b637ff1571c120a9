// What only the static form shows.

import type { ComponentChildren } from "preact";
import { useChanges } from "../state/observable";
import { program } from "./program";
import { folder } from "./release";
import "./signs.css";

/** From here on, a search is worth carrying over. One that runs for the usual ten seconds is past it. */
export const longSeconds = 9.5;

export function Loading() {
  useChanges(program);
  return program.percent === undefined ? null : <span class="muted loading">Loading the solver: {program.percent}%</span>;
}

/** Says how to carry the work over, with any control for that. */
export function FasterInstalled({ how, children }: { how: string; children?: ComponentChildren }) {
  if (!folder) return null;
  return (
    <div class="faster-installed">
      <p>
        Inlay is many times as fast when it is installed, and has every core and more memory. Get it from{" "}
        <b>github.com/inlay/inlay</b> and run <code>inlay serve</code>. {how}
      </p>
      {children}
    </div>
  );
}
