import { describe, type Frame } from "./lattice";
import { Select } from "./ui";

const ways = [
  ["", "None"],
  ["x", "Left and right: a cylinder"],
  ["y", "Top and bottom: a cylinder"],
  ["xy", "Both pairs: a torus"],
  ["z", "First and last layer"],
  ["xz", "Left and right, and the layers"],
  ["yz", "Top and bottom, and the layers"],
  ["xyz", "All three pairs"],
] as const;

/** Which opposite edges of a board meet. */
export function WrapField({ frame, onChange }: { frame: Frame; onChange: (wrap: string | undefined) => void }) {
  const options = ways.filter(([axes]) => describe(frame.lattice).solid || !axes.includes("z"));
  return (
    <Select<string>
      label="Edges that meet"
      value={frame.wrap ?? ""}
      options={options}
      onChange={(wrap) => onChange(wrap || undefined)}
    />
  );
}
