import { useLayoutEffect, useState } from "preact/hooks";
import type { ReadOptions } from "../api";
import type { Upload } from "../state/version";
import { Checkbox, Field } from "../ui";

export const imageExtensions = [".png", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".jpg", ".jpeg"];
const maps = [".tmx", ".tmj"];
export const bitmapExtensions = [...imageExtensions, ...maps, ".txt", ".csv", ".tsv"];

export function hasExtension({ name }: File, extensions: readonly string[]): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(extension));
}

/** Says which of a file's colours or tiles are cells, and whether they are told apart. */
export function ReadingForm({ upload, onRead }: { upload: Upload; onRead: (options: ReadOptions) => void }) {
  const { file } = upload;
  const [changed, setChanged] = useState<ReadOptions>();
  useLayoutEffect(() => setChanged(undefined), [file, upload.options]);
  const options = changed ?? upload.options ?? {};

  const text = (option: keyof ReadOptions, label: string, example: string) => (
    <Field label={label}>
      <input
        type="text"
        value={options[option] ?? ""}
        placeholder={example}
        onInput={(event) => setChanged({ ...options, [option]: event.currentTarget.value })}
      />
    </Field>
  );

  function submit(event: Event) {
    event.preventDefault();
    onRead(Object.fromEntries(Object.entries(options).map(([option, value]) => [option, value?.trim()])));
  }

  return (
    <form onSubmit={submit}>
      <fieldset class="cover-source">
        <legend>{file.name} as it is</legend>
        {hasExtension(file, maps) ? (
          <>
            {text("layer", "Layer to cover", "its name")}
            {text("tile-ids", "Tiles that are cells", "all, or ids such as 1,4-7")}
          </>
        ) : (
          <>
            {text(
              "empty",
              "Background, which is no cell",
              hasExtension(file, imageExtensions) ? "such as #ffffff, or none" : "such as 0, or none",
            )}
            <Checkbox
              label="Solid: all cells are one colour"
              checked={options.solid === "true"}
              onChange={(checked) => setChanged({ ...options, solid: String(checked) })}
            />
          </>
        )}
        <div class="row">
          <button type="submit">Read it again</button>
        </div>
      </fieldset>
    </form>
  );
}
