import { groupBy } from "../group";
import { reasonOf, type Verdict } from "../verdict";
import { capitalised, counted, figure, sentence } from "../wording";
import type { Place } from "./chart";
import type { Advice, Assembly, Photo, Progress } from "./model";

function someOf(names: readonly string[]): string {
  return (names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names).join(", ");
}

/** Such advice is news: a file that could be looked at alone was of no use among the others. */
const passesOver = ({ file, kind }: Advice) => file !== undefined && (kind === "unreadable" || kind === "size");

/** What an answer tells beyond the advice that each photograph has already. */
export function notesOn({ advice }: Assembly): string[] {
  const news = advice.filter((one) => !one.file || passesOver(one));
  return groupBy(news, ({ message }) => message).map(([message, all]) =>
    all[0]?.file ? `${someOf(all.flatMap(({ file }) => file ?? []))}: ${message}.` : sentence(message),
  );
}

export function verdictOnPhotos(photos: readonly Photo[]): Verdict {
  if (photos.length === 0) return { tone: "none", headline: "", detail: "Add photographs of the pieces, then assemble them." };
  const pieces = photos.reduce((sum, { findings }) => sum + (findings?.pieces.length ?? 0), 0);
  const faulty = photos.filter(({ fault }) => fault).map(({ name }) => name);
  const used = photos.length - faulty.length;
  return {
    tone: "none",
    headline: `${counted(pieces, "piece")} seen`,
    detail: `in ${counted(used, "photograph")}${used > 1 ? ", counting any repeats" : ""}.${faulty.length > 0 ? ` Left out: ${someOf(faulty)}.` : ""}`,
  };
}

/** Pictures prove nothing, so the best that can be said is that the pieces are joined. */
export function verdictOnAssembly(answer: Assembly): Verdict {
  const { pieces, placements, clusters, diagnosis } = answer;
  const reason = reasonOf(answer);
  const [largest, ...others] = clusters;
  if (!largest) return { tone: "bad", headline: "Nothing joined.", detail: reason };
  const leftOut = answer.advice.filter(passesOver).flatMap(({ file }) => file ?? []);
  const flaws = diagnosis.missing.length + diagnosis.doubtful.length + leftOut.length;
  const isWhole = largest.pieces === pieces.length && flaws === 0 && !reason;
  const joined = largest.pieces === pieces.length ? "" : `${figure(largest.pieces)} of `;
  const detail = [
    `${joined}${counted(pieces.length, "piece")} in ${counted(largest.size[0], "column")} and ${counted(largest.size[1], "row")}.`,
    others.length > 0 &&
      `${figure(placements.length - largest.pieces)} more are in ${counted(others.length, "smaller cluster")}.`,
    diagnosis.doubtful.length > 0 && `Doubtful: ${figure(diagnosis.doubtful.length)}.`,
    diagnosis.missing.length > 0 && `Holes: ${figure(diagnosis.missing.length)}.`,
    leftOut.length > 0 && `Left out: ${someOf(leftOut)}.`,
    reason,
  ];
  return {
    tone: isWhole ? "good" : "open",
    headline: joined ? "Partly joined" : "Joined",
    detail: detail.filter(Boolean).join(" "),
  };
}

export function progressInWords({ stage, read, images, pieces }: Progress): string {
  if (stage === "joining") return `joining ${counted(pieces, "piece")}`;
  return `${stage} ${Math.min(read + 1, images)} of ${counted(images, "photograph")}`;
}

export function placeInWords({ cluster, row, column }: Place, isOnlyCluster: boolean): string {
  return capitalised(`${isOnlyCluster ? "" : `cluster ${cluster}, `}row ${row}, column ${column}`);
}

/** No hand turns a piece more finely than to five degrees. */
export function turnInWords(angle: number): string {
  const degrees = (5 * Math.round(angle / 5)) % 360;
  if (degrees === 0) return "It lies the right way up.";
  if (degrees === 180) return "Turn it half round.";
  return degrees < 180 ? `Turn it ${degrees}° clockwise.` : `Turn it ${360 - degrees}° anticlockwise.`;
}

/** Each message once, with all its spots. */
export function gathered(advice: readonly Advice[]): [message: string, Advice[]][] {
  return groupBy(advice, ({ message }) => sentence(message));
}
