import { onDemand } from "../on-demand";
import "./solid.css";

export type { SolidPiece } from "./assembly";

/** Pieces in 3D. Its code, with three, is fetched only when a solid is shown. */
export const Solid = onDemand(async () => (await import("./assembly")).Assembly, "viewer");
