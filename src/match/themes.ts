export const THEMES = ['gallows', 'snowman', 'rocket', 'flower'] as const;
export type Theme = (typeof THEMES)[number];

export const DEFAULT_THEME: Theme = 'gallows';

/** How many of a drawing's pieces show: some from the first miss, and all only at the last. */
export function piecesShown(pieces: number, misses: number, missesAllowed: number): number {
  if (misses >= missesAllowed) return pieces;
  return Math.min(pieces - 1, Math.ceil((misses * pieces) / missesAllowed));
}
