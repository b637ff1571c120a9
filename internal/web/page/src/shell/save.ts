/** A file's name has at most so many of its title's words, and so many letters. */
const [mostWords, mostLetters] = [8, 60];
/** A browser does not tell when it has read a download, so the address is kept for long enough. */
const keptMilliseconds = 60_000;

/** A file's name for a title, with no extension. */
export function stemOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  return [...words.slice(0, mostWords).join("-")].slice(0, mostLetters).join("");
}

/** Hands a file to the browser to save. */
export function save(content: Blob, name: string) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), keptMilliseconds);
}
