import type { Draft, Lattice, Picture, Puzzle, Turn } from "../model";
import { json } from "../service";

/** The tiles of a list and the rules that they imply. It may give no board. */
export type List = Omit<Puzzle, "board"> & { readonly board?: Picture };

export function readCards(
  list: string,
  options: { lattice?: Lattice; corners?: boolean; sides?: string; turn?: Turn },
): Promise<Pick<Draft, "fault" | "notes"> & { readonly puzzle?: List }> {
  return json("cards", { options, body: list });
}
