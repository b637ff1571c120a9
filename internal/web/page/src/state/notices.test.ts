import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Notices } from "./notices";

test("a notice lasts until its own event, whatever else happens", async () => {
  const notices = new Notices();
  notices.show("link", { text: "link", until: "edit" });
  notices.show("edit", { text: "loss", until: "step" });
  notices.show("opening", { text: "damaged", failed: true, until: "opening" });
  notices.show("store", { text: "full", failed: true });
  notices.attempt(async () => {});
  await setImmediate();
  for (const [event, left] of [
    ["edit", ["edit", "opening", "store"]],
    ["step", ["opening", "store"]],
    ["opening", ["store"]],
  ]) {
    notices.expire(event);
    assert.deepEqual([...notices.shown.keys()], left);
  }
});

test("a failure is ended by a later task's success, and not by an earlier one's", async () => {
  const notices = new Notices();
  notices.attempt(() => setImmediate());
  notices.attempt(() => Promise.reject(new Error("it failed")));
  await setImmediate();
  assert.equal(notices.shown.get("failure").text, "It failed.");
  notices.attempt(async () => {});
  await setImmediate();
  assert.equal(notices.shown.size, 0);
});
