import { useEffect, useState } from "preact/hooks";
import * as api from "../api";
import { arrivals, lacksPhoto } from "../cover/arrivals";
import { closeDialog } from "../dialog";
import { messageOf, Refusal } from "../faults";
import type { Draft } from "../model";
import { fetched } from "../on-demand";
import { type Reading, readingsAfter } from "../state/readings";
import type { Upload } from "../state/version";
import { sentence } from "../wording";
import { isArchive, restore } from "./archive";
import { openBlankMosaic } from "./jobs";
import { openOwn } from "./opening";
import { addPhotographs, isPicture, openPhotographs } from "./photographs";
import { ReadingControl } from "./remedies";
import { attempt, notices, workspace } from "./session";

/** Opens a file, and offers the other ways to read it. Those that were offered before may stay. */
function openFile(file: File, options: api.ReadOptions = {}, offered: readonly Reading[] = []) {
  attempt(async () => {
    if (isArchive(file)) return openArchive(file);
    if (isPicture(file) && lacksPhoto(workspace.current.puzzle)) return arrivals.put("photo", file);
    const reading = (await isMapInJSON(file)) ? { format: "tmj", ...options } : options;
    await openRead({ file, options: reading }, offered, () => api.read(file.name, file, reading));
  });
}

/** Several pictures are a jigsaw's photographs. Of other files, the first is opened. */
export function openFiles(files: readonly File[]) {
  if (files.filter(isPicture).length > 1) attempt(() => openPhotographs(files));
  else if (files[0]) openFile(files[0]);
}

function drop(files: readonly File[]) {
  closeDialog(); // it would hide what comes of them
  if (workspace.current.album && files.some(isPicture)) attempt(() => addPhotographs(files));
  else openFiles(files);
}

async function isMapInJSON(file: File): Promise<boolean> {
  return /\.json$/i.test(file.name) && /"tilewidth"\s*:/.test(await file.text());
}

async function openArchive(file: File) {
  const notice = await restore(file).then(
    (text) => ({ text }),
    (error: unknown) => ({ text: `${file.name}: ${messageOf(error)}`, failed: true }),
  );
  notices.show("opening", { ...notice, until: "opening" });
}

/** An inventory is the stock of the picture that is open, or else of a new mosaic. */
async function openInventory(file: File) {
  if (workspace.current.puzzle?.job === "cover" || (await openBlankMosaic())) arrivals.put("inventory", file);
}

async function openMosaic(file: File) {
  const { previewOf, usualSettings } = await fetched(import("../cover/mosaic-form"));
  const mosaic = usualSettings(await previewOf(file));
  const { width, height, colors } = mosaic;
  await openRead({ file, mosaic }, [], () => api.mosaic(file.name, file, { size: `${width}x${height}`, colors }));
}

async function openRead(upload: Upload, offered: readonly Reading[], read: () => Promise<Draft>) {
  const { file, options = {} } = upload;
  function tell(text: string, readings: readonly Reading[], failed: boolean) {
    // What was chosen for one kind of puzzle, such as the order of sides, means nothing for another.
    const again = (changes: api.ReadOptions) =>
      changes.format && !failed ? openFile(file, changes) : openFile(file, { ...options, ...changes }, readings);
    const makeMosaic = () => attempt(() => openMosaic(file));
    const controls = readings.map((reading) => (
      <ReadingControl key={file.name + reading.label} {...{ reading, options, makeMosaic }} read={again} />
    ));
    if (isPicture(file)) {
      controls.push(
        <button key="jigsaw" type="button" onClick={() => attempt(() => openPhotographs([file]))}>
          Find jigsaw pieces in it
        </button>,
      );
    }
    notices.show("opening", { text, failed, controls, until: "opening" });
  }
  try {
    let draft: Partial<Draft> = {};
    async function task() {
      const reply = await read();
      // A fault in a text is shown at its line, where it can be put right.
      if (reply.fault && !reply.text) throw new Refusal(reply.fault);
      draft = { ...reply, fault: undefined };
      return reply;
    }
    if (!(await openOwn(task, upload))) return;
    const { notes = [] } = draft;
    const readings = readingsAfter(file.name, draft, offered);
    if (notes.length + readings.length > 0 || isPicture(file))
      tell([`Opened ${file.name}.`, ...notes.map(sentence)].join(" "), readings, false);
  } catch (error) {
    const fault = error instanceof Refusal ? error.fault : undefined;
    if (fault?.remedy?.settings[0] === "tiles") return openInventory(file);
    const line = fault?.line ? `, line ${fault.line}` : "";
    tell(`${file.name}${line}: ${messageOf(error)}`, readingsAfter(file.name, { fault }, offered), true);
  }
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
        if (type === "drop") drop([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, listening);
    }
    listen("dragover");
    listen("dragleave");
    listen("drop");
    return () => listening.abort();
  }, []);
  const invitation = workspace.current.album
    ? "Drop photographs to add them"
    : "Drop a puzzle, a picture, a map or a jigsaw’s photographs";
  return over ? <div class="drop-zone">{invitation}</div> : null;
}
