import { onDemand } from "../on-demand";
import "./parts.css";

export const PartsEditor = onDemand(async () => (await import("./view")).PartsView, "stage bare");
