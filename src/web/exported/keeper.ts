import type { Mark } from '../../match/marks.js';

/** Where an exported page keeps its place. */
export interface Keeper {
  load(): string;
  save(place: string): void;
  /** Unset unless the results go somewhere by themselves. It hears of each word as it ends. */
  report?(marks: readonly Mark[], words: number): void;
}

/** Where storage is blocked, as in some previews, the page plays without it. */
export function ownKeeper(id: number): Keeper {
  const key = `hangman:export:${id}`;
  return {
    load() {
      try {
        return localStorage.getItem(key) ?? '';
      } catch {
        return '';
      }
    },
    save(place) {
      try {
        localStorage.setItem(key, place);
      } catch {}
    },
  };
}
