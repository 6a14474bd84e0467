/**
 * How hard a player's words should be. A win raises it a little and a loss lowers it four times as
 * far, so it settles where four rounds in five are won, whoever is playing.
 */

export interface Skill {
  /** 0 is a deck's easiest word and 1 its hardest. Beyond those, the misses allowed change. */
  readonly level: number;
  readonly rounds: number;
}

export const NEW_SKILL: Skill = { level: 0.1, rounds: 0 };

const WIN_RATE = 0.8;
const [LOWEST, HIGHEST] = [-1, 2];

/** Long at first, to find the player's level soon. */
const stride = (rounds: number): number => Math.max(0.2, 4 / (rounds + 6));

export function skillAfter({ level, rounds }: Skill, won: boolean): Skill {
  const moved = level + stride(rounds) * (Number(won) - WIN_RATE);
  return { level: Math.max(LOWEST, Math.min(HIGHEST, moved)), rounds: rounds + 1 };
}
