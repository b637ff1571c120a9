// What can be printed of a version.

import type { Answer } from "../model";
import { standing, wholeAnswer } from "../state/result";
import type { Version } from "../state/version";

export type Subject = "pieces" | "assembly" | "sheet" | "instructions";

export interface Print {
  readonly subject: Subject;
  readonly label: string;
  /** Formats of the export route. */
  readonly formats: readonly string[];
  readonly answer?: Answer;
}

export function printsOf({ facts, fault, result }: Version): Print[] {
  const drawn = standing(result)?.drawn;
  const answer = drawn && wholeAnswer(drawn);
  const prints: (Print | false)[] = [
    { subject: "pieces", label: "Pieces", formats: ["3mf", "stl"] },
    Boolean(answer?.placements?.length) && { subject: "assembly", label: "Assembly", formats: ["3mf", "stl"], answer },
    { subject: "sheet", label: "Cutting sheet", formats: ["sheet.pdf", "sheet.svg"] },
    Boolean(answer?.moves?.length) && { subject: "instructions", label: "Instructions", formats: ["instructions.pdf"], answer },
  ];
  return prints.filter(
    (print): print is Print => print && !fault && print.formats.every((format) => facts?.exports?.includes(format)),
  );
}
