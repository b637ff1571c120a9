import type { SearchEvent } from "../api";
import { toBase64 } from "../base64";
import type { Puzzle } from "../model";
import { asJSON, lines, type Options } from "../service";

export interface RecolorEvent extends SearchEvent {
  /** It comes first in the nearest colours, and again if the answer has a layout. */
  readonly mosaic?: { readonly puzzle: Puzzle; readonly changed: number; readonly notes: readonly string[] };
}

/** Makes a photograph a mosaic whose colours and plates keep within a puzzle's stock. */
export async function* recolor(
  photo: File,
  options: Options,
  { board, ...puzzle }: Puzzle,
  seconds: number | undefined,
  signal: AbortSignal,
) {
  const body = asJSON({ puzzle, seconds, picture: await toBase64(photo) });
  yield* lines<RecolorEvent>("recolor", { options: { ...options, name: photo.name }, body, signal });
}
