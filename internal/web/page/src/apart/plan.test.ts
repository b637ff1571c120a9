import assert from "node:assert/strict";
import test from "node:test";
import { type Bounds, eyeOf, fromCorner, shifted } from "../solid/space";
import { plus, type Vector } from "../vector";
import { type Move, offsetsAt, type Piece, planOf } from "./plan";
import { moveInWords } from "./words";

const block = (low: Vector, size: Vector = [1, 1, 1]): Piece => ({
  low,
  high: plus(low, size),
  weight: size[0] * size[1] * size[2],
});

const eye = eyeOf(fromCorner);

const overlap = (a: Bounds, b: Bounds) =>
  ([0, 1, 2] as const).every((i) => a.low[i] < b.high[i] - 1e-9 && b.low[i] < a.high[i] - 1e-9);

test("parts that are out never meet, however they are taken apart in turn", () => {
  let seed = 1;
  const below = (n: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % n;
  };
  for (let round = 0; round < 20; round++) {
    const pieces = Array.from({ length: 27 }, (_, i) => block([i % 3, Math.floor(i / 3) % 3, Math.floor(i / 9)]));
    const moves: Move[] = [];
    const split = (part: number[]) => {
      while (part.length > 1) {
        const [axis, plane, sign] = [below(3) as 0 | 1 | 2, below(2) + 0.5, 2 * below(2) - 1];
        const beyond = part.filter((i) => sign * ((pieces[i] as Piece).low[axis] - plane) > 0);
        if (beyond.length === 0 || beyond.length === part.length) continue;
        const way = plus([0, 0, 0], [+(axis === 0), +(axis === 1), +(axis === 2)], sign);
        if (below(2)) moves.push({ pieces: beyond, way: plus(way, way) });
        moves.push({ pieces: beyond, way, out: true });
        split(beyond);
        part = part.filter((i) => !beyond.includes(i));
      }
    };
    split([...pieces.keys()]);
    const plan = planOf(pieces, moves, eye);
    for (let time = 0; time <= moves.length; time += 1 / 16) {
      const boxes = offsetsAt(plan, time).map((offset, i) => shifted(pieces[i] as Piece, offset));
      assert.ok(!boxes.some((a, i) => boxes.some((b, j) => j < i && overlap(a, b))), `round ${round}, at ${time}`);
    }
  }
});

test("pieces that all leave by one way do not make a tower", () => {
  const pieces = Array.from({ length: 13 }, (_, z) => block([0, 0, z]));
  const moves = pieces.slice(1).map((_, i): Move => ({ pieces: [12 - i], way: [0, 0, 1], out: true }));
  const last = planOf(pieces, moves, eye).positions.at(-1) ?? [];
  assert.ok(
    last.every(([, , rise]) => rise <= 13),
    String(last),
  );
});

test("the lighter side slides, a hole is in no part, and a group stays", () => {
  const pieces = [block([0, 0, 0], [2, 1, 1]), block([2, 0, 0]), { ...block([9, 9, 9]), weight: 0 }, block([3, 0, 0])];
  const { slides, groups } = planOf(pieces, [{ pieces: [0, 1], way: [-1, 0, 0], out: true }], eye);
  assert.deepEqual(
    slides.map(({ pieces, still, way }) => [pieces, still, way.map(Math.sign)]),
    [[[3], [0, 1], [1, 0, 0]]],
  );
  assert.deepEqual(groups, [[0, 1]]);
});

test("a move in words", () => {
  const words = (way: Vector, more = {}, backwards = false, solid = true) =>
    moveInWords({ pieces: [0, 2], way, ...more }, backwards, ["A", "B", "C"], solid);
  assert.equal(words([-2, 0, 0]), "slide A and C left by 2");
  assert.equal(words([0, 0, 1], {}, true), "slide A and C down by 1");
  assert.equal(words([0.5, -0.866, 0], { out: true }), "slide A and C to the back right, all the way out");
  assert.equal(words([0, 7, 0], { out: true }, true, false), "slide A and C up, into place");
});
