import { RULES } from '../engine/rules.js';
import { PLAY_TEXT } from '../messages/games.js';
import type { Scene } from '../play/scene.js';

export function goodbyeLine({ game, tally }: Scene): string {
  // Two players share a duel's tally, so it is nobody's record.
  const hasRecord = tally.played > 0 && RULES[game].secretFrom === 'deck';
  if (!hasRecord) return PLAY_TEXT.goodbye;
  const score = RULES[game].scored ? tally.score : null;
  return `${PLAY_TEXT.wonOf(tally.won, tally.played, score)} ${PLAY_TEXT.goodbye}`;
}
