import assert from "node:assert/strict";
import { test } from "node:test";
import { caughtUp, hasComments, retitled, versionOf } from "./version";

const typed = (text) => versionOf({ format: "toml", text });

test("a new title changes nothing else in the text", () => {
  for (const [before, after] of [
    ['board = "2x2" # small', 'title = "$& \\"B\\""\nboard = "2x2" # small'],
    ["# mine\n  title='A' # old\nboard = 1", '# mine\ntitle = "$& \\"B\\"" # old\nboard = 1'],
    ['title = """\nA "and"\nmore"""\nboard = 1', 'title = "$& \\"B\\""\nboard = 1'],
  ]) {
    assert.equal(retitled(typed(before), '$& "B"').text, after);
  }
});

test("a picture's cells are not taken for comments", () => {
  const picture = `board = """\n##\n#.\n"""\nshape = '#/#'\ncolor = "#ff0000"`;
  assert.equal(hasComments(typed(picture)), false);
  assert.equal(hasComments(typed(`${picture} # red`)), true);
});

test("the smallest board is still sought after an edit to the text, unless that asks for the most", async () => {
  for (const [goal, smallest] of [
    [undefined, true],
    ["fullest", undefined],
  ]) {
    globalThis.fetch = async () => Response.json({ puzzle: { job: "parts", goal, table: {} } });
    const { puzzle } = await caughtUp({ ...typed("spacing = 1"), puzzle: { table: { smallest: true } } });
    assert.equal(puzzle.table.smallest, smallest);
  }
});
