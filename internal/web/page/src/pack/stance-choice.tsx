import type { Picture } from "../model";
import { Choice } from "../ui";
import { type Stance, triangularStance, upright } from "./stance";

interface Props {
  readonly label: string;
  readonly picture: Picture;
  readonly stance: Stance;
  readonly onChange: (stance: Stance) => void;
}

/** How balls are cut into layers. It changes the view, and not the puzzle. */
export function StanceChoice({ label, picture, stance, onChange }: Props) {
  return (
    <Choice
      label={label}
      value={stance === upright ? "Squares" : "Triangles"}
      options={["Squares", "Triangles"]}
      onChange={(layers) => onChange(layers === "Squares" ? upright : triangularStance(picture))}
    />
  );
}
