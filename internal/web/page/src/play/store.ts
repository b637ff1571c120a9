// Each puzzle's challenges, and how far they have been played. They are kept apart from the puzzle, which playing never changes.

import type { DBSchema } from "idb";
import { connector } from "../state/database";
import type { Made } from "./api";
import type { Attempt } from "./attempt";

export interface ChallengeSet extends Made {
  /** By the challenge's index. */
  readonly attempts: Readonly<Record<number, Attempt>>;
}

export interface Saved {
  /** By the seed that made them. */
  readonly sets: readonly ChallengeSet[];
  readonly seed: number;
  /** The index of the challenge that is being played, if the list is not shown. */
  readonly open?: number;
  /** When it last changed. */
  readonly played: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: Saved; indexes: { played: number } };
}

/** Every edit of a puzzle starts other games, so those that were played longest ago make room. */
const mostPuzzles = 100;

const database = connector<Schema>("inlay-play", (created) => created.createObjectStore("games").createIndex("played", "played"));

export async function load(puzzle: string): Promise<Saved | undefined> {
  const games = await database();
  const saved = await games.get("games", puzzle);
  const oldestFirst = saved ? [] : await games.getAllKeysFromIndex("games", "played");
  await Promise.all(oldestFirst.slice(0, 1 - mostPuzzles).map((key) => games.delete("games", key)));
  return saved;
}

export async function keep(puzzle: string, saved: Saved) {
  const transaction = (await database()).transaction("games", "readwrite");
  const put = transaction.store.put(saved, puzzle);
  transaction.commit(); // at once, or a reload could still abort it
  await Promise.all([put, transaction.done]);
}
