import { base64, type Source } from "../api";
import type { Answer, Puzzle } from "../model";
import { asJSON, file, lines, type Options, Unreachable } from "../service";

/** If the answer has no layout, it says why the stock is not enough, and the puzzle has the nearest colours. */
export interface Recolored {
  readonly puzzle: Puzzle;
  readonly answer: Answer;
  readonly notes: readonly string[];
}

/** Makes a photograph a mosaic whose colours and plates keep within a puzzle's stock. */
export async function recolor(photo: File, options: Options, { board, ...puzzle }: Puzzle, signal: AbortSignal) {
  const request = { options: { ...options, name: photo.name }, body: asJSON({ puzzle, picture: await base64(photo) }), signal };
  for await (const batch of lines<{ mosaic?: Recolored }>("recolor", request)) {
    const made = batch.find((line) => line.mosaic)?.mosaic;
    if (made) return made;
  }
  throw new Unreachable();
}

/** The plates that a tiling needs past its stock. */
export function shortage(format: string, source: Source, answer: Answer): Promise<Blob> {
  return file("shortage", { options: { format }, body: asJSON({ ...source, answer }) });
}
