// The way in to a jigsaw's photographs, whose code is loaded when it is first needed.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt } from "./session";

export function isPicture({ name, type }: File): boolean {
  return type.startsWith("image/") || /\.(jpe?g|png|gif|bmp|webp|tiff?|hei[cf]|avif)$/i.test(name);
}

export const openPhotographs = async (files: readonly File[] = []) => (await import("../photos/editing")).openAlbum(files);
export const addPhotographs = async (files: readonly File[]) => (await import("../photos/editing")).add(files);

export function Photographs() {
  const [loaded, setLoaded] = useState<{ AlbumView: ComponentType }>();
  useEffect(() => attempt(async () => setLoaded(await import("../photos/view"))), []);
  return loaded ? <loaded.AlbumView /> : <p class="stage bare">Opening…</p>;
}
