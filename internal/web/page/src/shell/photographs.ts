// The way in to a jigsaw's photographs, whose code is loaded when it is first needed.

import { fetched, onDemand } from "../on-demand";

export function isPicture({ name, type }: File): boolean {
  return type.startsWith("image/") || /\.(jpe?g|png|gif|bmp|webp|tiff?|hei[cf]|avif)$/i.test(name);
}

const editing = () => fetched(import("../photos/editing"));

export const openPhotographs = async (files: readonly File[] = []) => (await editing()).openAlbum(files);
export const addPhotographs = async (files: readonly File[]) => (await editing()).add(files);

export const Photographs = onDemand(async () => (await import("../photos/view")).AlbumView, "stage bare");
