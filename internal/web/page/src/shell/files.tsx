import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import { messageOf, sentence } from "../state/notices";
import { Field } from "../ui";
import { isArchive, restore } from "./archive";
import { openOwn } from "./opening";
import { attempt, notices } from "./session";

/** What a kind of file may leave open. */
const choices: readonly { files: RegExp; option: keyof api.ReadOptions; label: string; example: string }[] = [
  { files: /\.(tmx|tmj)$/i, option: "layer", label: "Layer", example: "its name" },
  { files: /\.xmpuzzle$/i, option: "problem", label: "Problem", example: "its name or number" },
  { files: /\.txt$/i, option: "sides", label: "Order of a tile's sides", example: "nesw" },
  { files: /\.(png|gif|jpe?g|bmp|webp)$/i, option: "empty", label: "Colour that is no cell", example: "#ffffff" },
];

function choiceFor(file: File) {
  return choices.find(({ files }) => files.test(file.name));
}

export function openFile(file: File, options: api.ReadOptions = {}) {
  const controls = <ReadAgain key={file.name} file={file} />;
  let notes: readonly string[] = [];
  async function read() {
    const draft = await api.read(file.name, file, options);
    // A fault in a text is shown at its line, where it can be put right.
    if (draft.fault && !draft.text) throw new api.Refusal(draft.fault);
    notes = draft.notes ?? [];
    return draft;
  }
  attempt(async () => {
    try {
      if (isArchive(file)) return notices.show("opening", { text: await restore(file), until: "opening" });
      if (!(await openOwn(read, { file, options }))) return;
      const text = [`Opened ${file.name}.`, ...notes.map(sentence)].join(" ");
      if (notes.length > 0 || choiceFor(file)) notices.show("opening", { text, controls, until: "opening" });
    } catch (error) {
      const line = error instanceof api.Refusal && error.fault.line ? `, line ${error.fault.line}` : "";
      const choice = choiceFor(file);
      const message = choice ? messageOf(error).replace(`--${choice.option}`, `the field “${choice.label}”`) : messageOf(error);
      notices.show("opening", { text: `${file.name}${line}: ${message}`, failed: true, controls, until: "opening" });
    }
  });
}

function ReadAgain({ file }: { file: File }) {
  const [value, setValue] = useState("");
  const choice = choiceFor(file);
  if (!choice) return null;
  const submit = (event: Event) => {
    event.preventDefault();
    openFile(file, { [choice.option]: value.trim() });
  };
  return (
    <form class="row" onSubmit={submit}>
      <Field label={choice.label}>
        <input type="text" value={value} placeholder={choice.example} onInput={(event) => setValue(event.currentTarget.value)} />
      </Field>
      <button type="submit">Open again</button>
    </form>
  );
}

/** Opens a file that is dropped anywhere on the page. */
export function DropZone() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function listen(type: "dragover" | "dragleave" | "drop") {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(type === "dragover");
        const file = event.dataTransfer.files[0];
        if (type === "drop" && file) openFile(file);
      };
      addEventListener(type, listener, listening);
    }
    listen("dragover");
    listen("dragleave");
    listen("drop");
    return () => listening.abort();
  }, []);
  return over ? <div class="drop-zone">Drop a puzzle, a picture or a map to open it</div> : null;
}
