import type { Puzzle } from "../model";
import { emptyPicture } from "../picture";

export const blank: Puzzle = {
  job: "parts",
  board: emptyPicture(1, 1), // it is not read: the table has the board
  turn: "rotate",
  gaps: true,
  table: { board: ["", ""], unit: "mm", rows: [] },
};
