/** What is said about packs, statistics and stored rounds. */
import { counted } from './plural.js';

export const LEVEL_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const PACK_TEXT = {
  columns: ['Pack', 'Language', 'Entries', 'Title'],
  howTo: 'Play one with "hangman solo --pack ID", or read it with "hangman packs ID".',
  unknown: (id: string) => `There is no pack "${id}". "hangman packs" lists them.`,
  noneAtLevel: (id: string, level: string) => `The pack ${id} has no ${level} entries.`,
};

export const PROGRESS_TEXT = {
  noRounds: 'No rounds have been finished yet.',
  record: (played: number, won: number) =>
    `${counted(played, 'round')}, ${won} won (${Math.round((100 * won) / played)}%)`,
  streaks: (current: number, best: number) => `Streak ${current}, best streak ${best}`,
  hinted: (rounds: number) => `${counted(rounds, 'round')} with a hint`,
  bestScore: (score: number) => `Best score ${score}`,
  chart: 'Misses in each round',
  lost: 'lost',
  nothingToPractise: 'There are no lost words to practise.',
  damaged: (lines: number, path: string) =>
    `Passed over ${counted(lines, 'damaged line')} in ${path}.`,
  newer: (rounds: number) =>
    `Left out ${counted(rounds, 'round')} stored by a newer version of Hangman.`,
  unavailable: (path: string, cause: string) =>
    `Warning: progress can't be kept in ${path} (${cause}). The game goes on without it.`,
};
