// What the user may know of the jigsaw.

import { Checkbox, Field, Panel, useShown } from "../ui";
import { withSettings } from "./album";
import { edit } from "./editing";
import type { Settings } from "./model";

const change = (changes: Settings) => edit((version) => withSettings(version, changes));

function Setting({
  label,
  option,
  example,
  settings,
}: {
  label: string;
  option: "size" | "tile";
  example: string;
  settings: Settings;
}) {
  return (
    <Field label={label}>
      <input
        type="text"
        ref={useShown(settings[option] ?? "")}
        placeholder={`such as ${example}`}
        onChange={(event) => change({ [option]: event.currentTarget.value.trim() || undefined })}
      />
    </Field>
  );
}

export function SettingsPanel({ settings }: { settings: Settings }) {
  return (
    <Panel title="Optional">
      <Setting label="Columns and rows, if you know them" option="size" example="40x25" settings={settings} />
      <Setting label="For sheets of square tiles: a tile’s size in pixels" option="tile" example="28" settings={settings} />
      {settings.tile && (
        <Checkbox
          label="The tiles are all upright"
          checked={settings.turn === "none"}
          onChange={(checked) => change({ turn: checked ? "none" : undefined })}
        />
      )}
    </Panel>
  );
}
