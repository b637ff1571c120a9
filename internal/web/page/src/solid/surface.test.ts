import assert from "node:assert/strict";
import test from "node:test";
import { describe, type Frame, lattices, neighbors, positions } from "../lattice";
import type { Cell } from "../model";
import { mean } from "../vector";
import { Surface, seamsOf } from "./surface";

test("two cubes have ten faces, of which eight have a seam", () => {
  const { styles, triangles } = new Surface([
    {
      cells: [
        [0, 0, 0],
        [1, 0, 0],
      ],
    },
  ]);
  const strokes = styles.filter((_, i) => i % 8 === 1).map((drawn) => [...drawn.toString(4)].sort().join(""));
  assert.equal(triangles.length, 10 * 6);
  assert.deepEqual(strokes.sort(), [...Array(8).fill("1222"), "2222", "2222"]);
});

test("a second box of one size lies where it is put", () => {
  const [, shell] = new Surface([{ box: [5, 0, 0, 600, 400, 18] }, { box: [10, 20, 30, 600, 400, 18] }]).shells;
  assert.deepEqual(
    [shell?.low, shell?.high],
    [
      [10, 20, 30],
      [610, 420, 48],
    ],
  );
});

for (const lattice of lattices.filter((name) => name !== "hex")) {
  test(`faces on the ${lattice} lattice point out`, () => {
    const frame: Frame = { lattice, width: 6, height: 6, depth: 1 + 5 * +describe(lattice).solid, phase: 0 };
    const cell = positions(frame)[0] as Cell;
    const { corners, triangles, margins } = new Surface([{ cells: [cell, neighbors(frame, cell)[0] as Cell] }], frame);
    let volume = 0;
    for (let i = 0; i < triangles.length; i += 3) {
      const [a, b, c] = triangles.slice(i, i + 3).map((corner) => corners.slice(3 * corner, 3 * corner + 3));
      for (const x of [0, 1, 2]) volume += a[x] * (b[(x + 1) % 3] * c[(x + 2) % 3] - b[(x + 2) % 3] * c[(x + 1) % 3]);
    }
    assert.ok(volume > 0.01, `the volume is ${volume / 6}`);
    assert.ok(margins.every((margin) => margin > -1e-6));
  });
}

test("the seams are the walls across each axis that wraps", () => {
  const frame: Frame = { lattice: "cube", width: 4, height: 3, depth: 2, phase: 0 };
  const middles = (wrap: string) => seamsOf({ ...frame, wrap }).map((wall) => String(mean(wall)));
  assert.deepEqual(middles(""), []);
  assert.deepEqual(middles("xz").sort(), ["-0.5,1,0.5", "1.5,1,-0.5", "1.5,1,1.5", "3.5,1,0.5"]);
});
