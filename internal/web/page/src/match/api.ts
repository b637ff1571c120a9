import type { Draft, Lattice, Turn } from "../model";
import { json } from "../service";

/** Gives the tiles of a list, with the rules and the board that they imply. */
export function readCards(
  list: string,
  options: { lattice?: Lattice; corners?: boolean; sides?: string; turn?: Turn },
): Promise<Pick<Draft, "puzzle" | "fault" | "notes">> {
  return json("cards", { options, body: list });
}
