import assert from "node:assert/strict";
import { test } from "node:test";
import type { Part } from "../model";
import { box } from "../picture";
import { forMosaic, kindOf, type Lego, paletteOf, powersOfTwo, withKind } from "./catalog";

const part = (width: number, height: number, details?: Partial<Part>): Part => ({ width, height, ...details });
const corner = part(2, 2, { shape: box(2, 2), name: "2x2 corner", number: "2420" });
const lego: Lego = { plates: [part(1, 1), part(1, 2), part(2, 2)], shaped_plates: [corner], plate_colors: [] };

test("choosing LEGO plates keeps the limits and all that was typed for a plate, and names what goes", () => {
  const typed = [part(1, 1, { cost: 0.05 }), part(2, 1, { stock: 12000, color: "Red" }), corner];
  const { catalog, loss } = withKind({ parts: [...typed, part(3, 5)], panel_width: 16, panel_height: 16 }, "plates", lego);
  assert.deepEqual(catalog, { family: undefined, parts: [...typed, part(2, 2)], panel_width: 16, panel_height: 16 });
  assert.equal(loss, "The earlier 3x5 is gone from the tiles.");
  assert.equal(kindOf(catalog, lego), "plates");
  assert.deepEqual(withKind(catalog, "own", lego), { catalog });
  assert.match(withKind(catalog, "squares", lego).loss ?? "", /1x1, 2x1 and 2x2 corner are gone .* price/);
});

test("a standard list that nothing was typed in is no loss", () => {
  assert.equal(withKind({ parts: powersOfTwo }, "plates", lego).loss, undefined);
  assert.equal(withKind({ parts: lego.plates }, "rectangles", lego).loss, undefined);
});

test("a mosaic replaces only the usual tiles", () => {
  assert.deepEqual(forMosaic({ parts: powersOfTwo, max_width: 4 }, lego.plates, lego), { parts: lego.plates, max_width: 4 });
  for (const catalog of [{ family: "squares" as const }, { parts: powersOfTwo.with(0, part(1, 1, { stock: 3 })) }]) {
    assert.equal(forMosaic(catalog, lego.plates, lego), catalog);
  }
});

test("a 1x1 of any colour lifts the limit on a mosaic's colours", () => {
  const parts = [part(1, 1, { color: "Red" }), part(1, 2, { color: "Red" }), part(2, 2)];
  assert.deepEqual(paletteOf({ parts }), ["Red"]);
  assert.deepEqual(paletteOf({ parts: [...parts, part(1, 1)] }), []);
});
