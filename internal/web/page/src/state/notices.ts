import type { ComponentChildren } from "preact";
import { messageOf } from "../faults";
import { sentence } from "../wording";
import { Observable } from "./observable";

/** Each is also those before it: a new step of the history is an edit, but an edit may only continue a stroke. */
const events = ["edit", "step", "opening"] as const;
type Event = (typeof events)[number];

export interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  /** What ends it, besides the user. A notice about one version of the puzzle must not outlast that. */
  readonly until?: Event;
  /** What the user can do about it. */
  readonly controls?: ComponentChildren;
}

/** A notice replaces the last one on its topic, and no other. */
export type Topic = "failure" | "opening" | "edit" | "download" | "link" | "store" | "copy";

/** The messages that stand above the workspace. */
export class Notices extends Observable {
  readonly shown = new Map<Topic, Notice>();

  show(topic: Topic, notice: Notice | undefined) {
    if (notice) this.shown.set(topic, notice);
    else if (!this.shown.delete(topic)) return;
    this.notify();
  }

  expire(event: Event) {
    for (const [topic, { until }] of this.shown) {
      if (until && events.indexOf(until) <= events.indexOf(event)) this.show(topic, undefined);
    }
  }

  /** Runs a task, and shows its failure until a task that is started later succeeds. */
  readonly attempt = (task: () => Promise<unknown>) => {
    const earlier = this.shown.get("failure");
    task().then(
      () => this.shown.get("failure") === earlier && this.show("failure", undefined),
      (error: unknown) => this.show("failure", { text: sentence(messageOf(error)), failed: true, until: "opening" }),
    );
  };
}
