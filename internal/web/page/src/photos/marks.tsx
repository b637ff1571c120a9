// What both the photographs and the finished picture are drawn with.

import { useUrl } from "../hooks";
import type { Point } from "../vector";

/** A picture that is stretched over so many units, since a photograph's copy has fewer pixels than its outlines count. */
export function Backdrop({ content, width, height }: { content: Blob | undefined; width: number; height: number }) {
  const url = useUrl(content);
  return url ? <image href={url} width={width} height={height} preserveAspectRatio="none" /> : null;
}

/** A light line on a dark one shows on any cloth. */
export function Outlines({ path, kind }: { path: string; kind: string }) {
  return (
    <g class={`outlines ${kind}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

export type Kind = "hole" | "doubtful" | "loose" | "advice";

export function Mark({ kind, sign, center, radius }: { kind: Kind; sign: string; center: Point; radius: number }) {
  return (
    <g class={`sign ${kind}`} transform={`translate(${center}) scale(${radius / 10})`}>
      <circle r={10} />
      <text>{sign}</text>
    </g>
  );
}

export const signs = { hole: "×", doubtful: "?", loose: "–" } as const;
