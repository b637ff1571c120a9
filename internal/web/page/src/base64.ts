import { strFromU8, strToU8 } from "fflate";

// The flag is for Latin-1, in which btoa and atob have one character for each byte.

export async function toBase64(content: Blob): Promise<string> {
  return btoa(strFromU8(new Uint8Array(await content.arrayBuffer()), true));
}

export function fromBase64(text: string): Blob {
  return new Blob([strToU8(atob(text), true)]);
}
