export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Entry {
  readonly text: string;
  readonly clue?: string | undefined;
  readonly level?: Level | undefined;
  /** Set where a deck mixes languages. */
  readonly lang?: string | undefined;
}
