// Numbers and lists, as the page writes them.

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
