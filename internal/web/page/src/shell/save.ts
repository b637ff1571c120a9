/** A file's name for a title, with no extension. */
export function stemOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  return [...words.slice(0, 8).join("-")].slice(0, 60).join("");
}

/** Hands a file to the browser to save. */
export function save(content: Blob, name: string) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
