import { onDemand } from "../on-demand";
import "./print.css";

export const PrintDialog = onDemand(async () => (await import("./dialog")).Dialog, "print-waiting");
