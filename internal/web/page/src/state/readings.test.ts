import assert from "node:assert/strict";
import { test } from "node:test";
import type { Puzzle } from "../model";
import { readingsAfter } from "./readings";

const labels = (...given: Parameters<typeof readingsAfter>) => readingsAfter(...given).map(({ label }) => label);
const of = (job: string) => ({ puzzle: { job } as Puzzle });

test("only a list of tiles is asked for the order of its sides", () => {
  assert.deepEqual(labels("a.txt", of("cover")), []);
  assert.deepEqual(labels("a.txt", of("match")), ["Order of a tile's sides"]);
});

test("values belong to a remedy's first setting, and an unknown setting has no control", () => {
  const remedies = [{ settings: ["format", "empty", "memory"], values: ["grid", "bitmap"] }];
  assert.deepEqual(labels("a.csv", { remedies }), ["Read as a grid", "Read as a bitmap", "No cell is"]);
});

test("a list outlasts the fault that asked for it, and a button does not", () => {
  const fault = { message: "", remedy: { settings: ["layer", "solid"], values: ["Floor", "Walls"] } };
  assert.deepEqual(labels("a.tmx", of("cover"), readingsAfter("a.tmx", { fault })), ["Layer"]);
});
