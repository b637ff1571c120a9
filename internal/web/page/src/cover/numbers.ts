// The numbers by which the server speaks of a bitmap's colours.

import type { Picture } from "../model";

/** Each colour's number in the printed instructions: from the commonest, and equals in reading order. An unused colour has 0. */
export function colorNumbers({ colors, marks }: Picture): number[] {
  const cells = new Uint32Array(colors.length + 1);
  const seen: number[] = [];
  for (const mark of marks) {
    if (mark > 0 && cells[mark] === 0) seen.push(mark);
    cells[mark] = (cells[mark] ?? 0) + 1;
  }
  const numbers = colors.map(() => 0);
  seen.sort((a, b) => (cells[b] ?? 0) - (cells[a] ?? 0));
  for (const [rank, mark] of seen.entries()) numbers[mark - 1] = rank + 1;
  return numbers;
}
