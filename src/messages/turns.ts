/** The answer to a guess. */

import type { Turn } from '../engine/round.js';
import type { Game } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { capital } from '../languages/letters.js';
import { GAME_TEXT } from './games.js';
import { counted, listed } from './plural.js';

const spaceList = (spaces: readonly number[], last: 'and' | 'or'): string =>
  `${spaces.length === 1 ? 'space' : 'spaces'} ${listed(spaces, last)}`;

type Reply = (turn: Turn, letter: string) => string;

const soloReply: Reply = ({ hit, repeated, found }, letter) => {
  if (repeated) return `You already tried ${letter}: it was a ${hit ? 'hit' : 'miss'}.`;
  return hit
    ? `Hit! ${letter} fills ${counted(found.length, 'blank')}.`
    : `Miss. There is no ${letter}${/\d/.test(letter) ? ' in it' : ''}.`;
};

const LETTER_REPLIES: Readonly<Record<Game, Reply>> = {
  duel: ({ hit, repeated }, letter) => {
    if (hit) return 'Well done.';
    return repeated
      ? `You already tried ${letter}, and it is not present.`
      : 'That letter is not present.';
  },
  solo: soloReply,
  evil: soloReply,
  spaces: ({ hit, repeated, found, spaces }, letter) => {
    if (hit) return `Hit! ${letter} is ${repeated ? 'already ' : ''}at ${spaceList(found, 'and')}.`;
    const where = spaces.length > 4 ? 'any of those spaces' : spaceList(spaces, 'or');
    return `Miss${repeated ? ' again' : ''}. ${letter} is not at ${where}.`;
  },
};

export function describeTurn(turn: Turn, { game, lang, missesLeft }: View): string {
  const solved = turn.hit ? 'Hit! That is the answer.' : 'Miss. That is not the answer.';
  const reply =
    turn.kind === 'solve' ? solved : LETTER_REPLIES[game](turn, capital(turn.text, lang));
  return `${reply} ${GAME_TEXT[game].left(missesLeft)}`;
}
