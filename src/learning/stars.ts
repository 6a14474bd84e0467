/** What a word earns. */
import { type Game, RULES } from '../engine/rules.js';

export const MAX_STARS = 3;

interface Played {
  readonly game: Game;
  readonly won: boolean;
  readonly misses: number;
  readonly hinted?: boolean | undefined;
}

/** It goes by the game's own misses, so allowing more or fewer changes nothing. */
export function starsFor({ game, won, misses, hinted }: Played): number {
  if (!won) return 0;
  const { inOrder, misses: usual } = RULES[game];
  const [forThree, forTwo] = inOrder ? [0, 2] : [usual / 4, (usual * 5) / 8];
  if (misses <= forThree && !hinted) return MAX_STARS;
  return misses <= forTwo ? 2 : 1;
}
