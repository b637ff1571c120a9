import { fromBase64 } from "../base64";
import { Unreachable } from "../faults";
import type { Paper } from "../paper";
import { json, lines } from "../service";
import type { Findings, Finished, Progress, Settings } from "./model";

export interface Drawing {
  readonly draw: "png" | "pdf";
  readonly paper?: Paper;
}

export async function findPieces(picture: File, { tile }: Settings, signal: AbortSignal) {
  const { copy, ...findings } = await json<Findings & { copy: string }>("pieces", {
    options: { tile },
    files: [picture],
    signal,
  });
  return { findings, copy: fromBase64(copy) };
}

export async function assemble(
  files: readonly File[],
  options: Settings & Partial<Drawing>,
  signal: AbortSignal,
  report: (progress: Progress) => void,
): Promise<{ finished: Finished; drawing?: Blob }> {
  const told: Partial<Finished & { progress: Progress; drawing: string }> = {};
  for await (const batch of lines<typeof told>("assemble", { options: { ...options }, files, signal })) {
    Object.assign(told, ...batch);
    if (told.progress) report(told.progress);
  }
  const { answer, cutouts, drawing } = told;
  if (!answer || !cutouts || (options.draw && !drawing)) throw new Unreachable();
  return { finished: { answer, cutouts }, drawing: drawing ? fromBase64(drawing) : undefined };
}
