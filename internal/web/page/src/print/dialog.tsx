import { useEffect, useState } from "preact/hooks";
import { CloseButton, Dialog } from "../dialog";
import { messageOf } from "../faults";
import { PaperChoice, usualPaper } from "../paper";
import { save, stemOf } from "../shell/save";
import type { Version } from "../state/version";
import { Choice, Field } from "../ui";
import { sentence } from "../wording";
import { type Order, type Preflight, preflight, printed, type Sizes } from "./api";
import { printsOf, type Subject } from "./offers";
import "./print.css";

const labels = { cell: "Cell", gap: "Gap", bevel: "Bevel" };
const solidSizes = ["cell", "gap", "bevel"] as const;
const sizesOf: Record<Subject, readonly (keyof Sizes)[]> = {
  pieces: solidSizes,
  assembly: solidSizes,
  sheet: ["cell"],
  instructions: [],
};

const sizeAdvice = "The gap is the play between two pieces, and the bevel is taken off their edges.";
const advice: Record<Subject, string> = {
  pieces: `Every piece, flat side down, for a 3D printer. ${sizeAdvice}`,
  assembly: `The pieces as they lie in the answer, for a 3D printer. ${sizeAdvice}`,
  sheet: "The frame and the pieces at real size. Print it at 100%. For a laser cutter, red is to cut and blue to engrave.",
  instructions: "How to put the puzzle together, with a picture for each move.",
};

const mostWarnings = 5;

/** A cell to cut out is not of the size of one to print, so each has its own. They last as long as the tab. */
const typed: Record<"solid" | "sheet", Sizes> = { solid: {}, sheet: {} };

const extensionOf = (format: string) => format.slice(-3);

/** Asks what to print and at what size, and saves the file. */
export function PrintDialog({ version, first, onClose }: { version: Version; first?: Subject; onClose: () => void }) {
  const [subject, setSubject] = useState(first);
  const [extension, setExtension] = useState("");
  const [paper, setPaper] = useState(usualPaper);
  const [sizes, setSizes] = useState({ ...typed });
  const [checked, setChecked] = useState<Record<string, Preflight>>({});
  const [failure, setFailure] = useState("");
  const [progress, setProgress] = useState("");

  const prints = printsOf(version);
  const print = prints.find((other) => other.subject === subject) ?? prints[0];
  const format = print?.formats.find((other) => extensionOf(other) === extension) ?? print?.formats[0] ?? "";
  const kind = print?.subject === "sheet" ? "sheet" : "solid";
  const order: Order = { format, paper, ...(print?.subject !== "instructions" && sizes[kind]) };
  const source = { text: version.text, format: version.format };

  useEffect(() => {
    let wanted = true;
    setProgress("");
    preflight(order, source).then(
      (result) => {
        if (!wanted) return;
        setChecked({ [format]: result });
        setFailure("");
      },
      (error: unknown) => wanted && setFailure(sentence(messageOf(error))),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(order)]);
  if (!print) return null;

  const making = "Making the file…";
  const download = async () => {
    if (progress === making) return;
    const name = `${stemOf(version.title ?? "")}-${print.subject}.${extensionOf(format)}`;
    setProgress(making);
    try {
      save(await printed(order, source, print.answer), name);
      setProgress(`Saved as ${name}.`);
      setFailure("");
    } catch (error) {
      setProgress("");
      setFailure(sentence(messageOf(error)));
    }
  };
  const resize = (size: keyof Sizes, { valueAsNumber: length }: HTMLInputElement) => {
    typed[kind] = { ...typed[kind], [size]: Number.isNaN(length) ? undefined : length };
    setSizes({ ...typed });
  };
  const warnings = checked[format]?.warnings ?? [];
  return (
    <Dialog class="print" aria-labelledby="print-heading" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          download();
        }}
      >
        <h2 id="print-heading">Print or cut out</h2>
        {prints.length > 1 && (
          <Choice
            label="What"
            value={print.subject}
            options={prints.map(({ subject, label }) => [subject, label] as const)}
            onChange={setSubject}
          />
        )}
        <p class="muted">{advice[print.subject]}</p>
        <div class="row">
          {sizesOf[print.subject].map((size) => (
            <Field key={`${kind} ${size}`} label={`${labels[size]} (mm)`}>
              <input
                type="number"
                step="any"
                min={0}
                defaultValue={String(sizes[kind][size] ?? "")}
                placeholder={String(checked[format]?.[size] ?? "")}
                onInput={(event) => resize(size, event.currentTarget)}
              />
            </Field>
          ))}
          {print.formats.length > 1 && (
            <Choice
              label="File"
              value={extensionOf(format)}
              options={print.formats.map((other) => [extensionOf(other), extensionOf(other).toUpperCase()] as const)}
              onChange={setExtension}
            />
          )}
          {extensionOf(format) === "pdf" && <PaperChoice value={paper} onChange={setPaper} />}
        </div>
        {warnings.length > 0 && (
          <ul class="notice" aria-label="Warnings">
            {warnings.slice(0, mostWarnings).map((warning) => (
              <li key={warning}>{sentence(warning)}</li>
            ))}
            {warnings.length > mostWarnings && <li>There are {warnings.length - mostWarnings} more warnings.</li>}
          </ul>
        )}
        {failure && (
          <p class="notice failed" role="alert">
            {failure}
          </p>
        )}
        <footer>
          <span class="muted" role="status">
            {progress}
          </span>
          <CloseButton />
          <button type="submit" class="primary">
            Save the file
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
