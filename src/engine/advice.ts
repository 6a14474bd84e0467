/** What passes between a game and the computer player, so that neither has to load the other. */

export interface Hint {
  readonly key: string;
  /** The spaces to check. Empty in a game whose guesses check them all. */
  readonly spaces: readonly number[];
  /** That the guess hits, from 0 to 1. */
  readonly chance: number;
  /** How many of the dictionary's words fit the board, and how many of those the guess hits. */
  readonly fitting: number;
  readonly hits: number;
}

/** What the player is about to try, which the evil host gets to see first. */
export type Attempt = { readonly letter: string } | { readonly answer: string };
