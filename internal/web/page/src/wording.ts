// Numbers, lists and sentences, as the page writes them.

/** Counts come as decimal strings, since they outgrow numbers. */
export function figure(value: number | string): string {
  return (typeof value === "string" ? BigInt(value) : value).toLocaleString("en-GB", { maximumFractionDigits: 4 });
}

export const counted = (count: number | string, noun: string, plural = `${noun}s`) =>
  `${figure(count)} ${Number(count) === 1 ? noun : plural}`;

export function duration(seconds: number): string {
  return seconds < 1 ? `${Math.max(1, Math.round(seconds * 1000))} ms` : `${seconds.toFixed(1)} s`;
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toLocaleString("en-GB", { maximumSignificantDigits: 2 })}%`;
}

/** As in "A, B and C". */
export const listed = (items: readonly string[]) => new Intl.ListFormat("en-GB").format(items);

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The text with a capital and a full stop. */
export function sentence(text: string): string {
  return text && capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}
