import { recall, remember } from "./state/local";
import { Choice } from "./ui";

export type Paper = "a4" | "letter";

const papers = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;

const paperKey = "inlay.paper";

/** The one that was chosen last, or else that of the user's country. */
export function usualPaper(): Paper {
  const chosen = papers.find(([paper]) => paper === recall(paperKey))?.[0];
  return chosen ?? (/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
}

export function PaperChoice({ value, onChange }: { value: Paper; onChange: (paper: Paper) => void }) {
  function choose(paper: Paper) {
    remember(paperKey, paper);
    onChange(paper);
  }
  return <Choice label="Paper" value={value} options={papers} onChange={choose} />;
}
