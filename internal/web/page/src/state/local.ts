// The browser's small, immediate stores, which may be blocked or full.

type Area = "localStorage" | "sessionStorage";

/** A store that is blocked holds nothing. */
export function recallAll(prefix: string, area: Area = "localStorage"): [key: string, value: string][] {
  try {
    return Object.entries<string>(globalThis[area]).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export function recall(key: string, area?: Area): string | undefined {
  return recallAll(key, area).find(([found]) => found === key)?.[1];
}

/** With no value, forgets the key. Reports whether the store obeyed. */
export function remember(key: string, value: string | undefined, area: Area = "localStorage"): boolean {
  try {
    if (value === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
