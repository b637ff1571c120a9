// What can be downloaded of a version.

import { hasLayout, type Outcome, standing, wholeAnswer } from "./result";
import type { Version } from "./version";

/** A format of the export route, or "map", and its name in the menu. */
export type Offer = readonly [format: string, label: string];

const pictures: Offer[] = [
  ["svg", "Picture (SVG)"],
  ["png", "Picture (PNG)"],
];
const puzzles: Offer[] = [
  ["toml", "Puzzle (TOML)"],
  ["xmpuzzle", "BurrTools"],
  ["dlx", "Exact cover (DLX)"],
  ["cnf", "SAT (CNF)"],
  ["lp", "Integer program (LP)"],
];

/** While the text has a fault, the facts are those of another puzzle. */
function suits({ facts, fault }: Version, format: string): boolean {
  return !fault && (facts?.exports?.includes(format) ?? false);
}

function isFromMap({ puzzle, upload }: Version): boolean {
  return puzzle?.job === "cover" && upload !== undefined && /(^|\.)tm[xj]$/i.test(upload.options?.format ?? upload.file.name);
}

function extrasOf({ question, answer }: Outcome): string {
  if (question === "hint") return " with all pieces";
  return question === "missing" && answer.reason ? " with the plates to buy" : "";
}

export function answerOffers(version: Version): Offer[] {
  const offers = pictures.filter(([format]) => suits(version, format));
  const drawn = standing(version.result)?.drawn;
  const answer = drawn && wholeAnswer(drawn);
  if (!answer) return offers;
  if (hasLayout(answer) && version.puzzle?.table) offers.push(["pdf", "Drawing (PDF)"], ["csv", "Positions (CSV)"]);
  if (hasLayout(answer)) offers.push(["json", `Answer (JSON)${extrasOf(drawn)}`]);
  else if (answer.evidence) offers.push(["json", "Reason (JSON)"]);
  if (hasLayout(answer) && isFromMap(version)) offers.push(["map", "Tiled map with the boxes"]);
  return offers;
}

/** The text can always be saved, even with its faults. */
export function puzzleOffers(version: Version): Offer[] {
  return puzzles.filter(([format]) => format === version.format || suits(version, format));
}
