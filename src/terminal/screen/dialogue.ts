/** The foot of the screen: what has happened, what to do now, and the keys for it. */

import { MAX_MISSES, RULES } from '../../engine/rules.js';
import { capital } from '../../languages/letters.js';
import { GAME_TEXT, guessable, PLAY_TEXT } from '../../messages/games.js';
import { KEY_HINTS, SCREEN_TEXT } from '../../messages/terminal.js';
import { ruledOutAt } from '../../play/board.js';
import type { Scene } from '../../play/scene.js';
import { type Field, showField } from '../io/field.js';
import type { Controls } from './controls.js';
import { pickedSpaces } from './picker.js';
import { indentToCentre, type KeyHint, paint, SYMBOLS, wrapCentred } from './style.js';

/** The fullest wording that fits in `rows`, or else the start of the briefest. */
export function messageLines(
  scene: Scene,
  controls: Controls,
  width: number,
  rows: number,
): string[] {
  const versions = wordings(scene, controls).map((text) => wrapCentred(text, width));
  return versions.find((lines) => lines.length <= rows) ?? versions.at(-1)?.slice(0, rows) ?? [];
}

function wordings(scene: Scene, { overlay, picker }: Controls): string[] {
  const { ask, news, message, tone, game, view, letter } = scene;
  if (overlay === 'quit') return [paint('warning', SCREEN_TEXT.confirmQuit)];
  if (scene.result.length > 0) return resultWordings(scene);
  if (news === 'dealt' && ask === 'spacesAllowed')
    return [`${GAME_TEXT[game].instructions} ${PLAY_TEXT.allowanceAdvice}`, message];
  if (news === 'dealt') return [GAME_TEXT[game].instructions, message];
  if (message !== '') return [paint(tone, message)];
  if (ask === 'secret') return [scene.heading ? '' : SCREEN_TEXT.lookAway(scene.players)];
  if (ask === 'misses') return [SCREEN_TEXT.missesAdvice(RULES[game].misses, MAX_MISSES)];
  if (!view || letter === null) return [''];

  if (pickedSpaces(picker).length > view.spacesAllowed)
    return [paint('warning', SCREEN_TEXT.tooMany)];
  const howTo = SCREEN_TEXT.placing(capital(letter, view.lang));
  const ruledOut = ruledOutAt(view, picker.cursor).join('');
  const notAt = paint('faint', SCREEN_TEXT.notAt(picker.cursor, ruledOut));
  // The columns may have been cut short, so moving the cursor reads out a whole one.
  return picker.lastInput === 'arrow' && ruledOut !== '' ? [`${howTo}\n${notAt}`, notAt] : [howTo];
}

function resultWordings({ result, view, tally, message, news, tone }: Scene): string[] {
  const [verdict = '', reveal = ''] = result;
  const headline = paint(view?.status === 'won' ? 'hit' : 'miss', verdict);
  const score = view?.score ?? null;
  const scores =
    score === null ? [] : [`${PLAY_TEXT.roundScore(score)}   ${PLAY_TEXT.totalScore(tally.score)}`];
  const reply = news === 'guessed' ? message : paint(tone, message);
  return [
    [reply, `${headline} ${reveal}`, ...scores],
    [`${headline} ${reveal}`, ...scores],
    // The board shows the secret as well.
    [headline, ...scores],
  ].map((lines) => lines.join('\n'));
}

export function promptLines(scene: Scene, { field, picker }: Controls, width: number): string[] {
  const { ask, question, view, letter } = scene;
  // In a room the question has the time left, and whose turn it is.
  if (ask === 'waiting' || (ask === 'letter' && scene.heading))
    return wrapCentred(paint('strong', question), width);
  if (ask === 'letter') {
    const brief = SCREEN_TEXT.pressKey(guessable(RULES[scene.game]));
    const full = `${brief} ${SCREEN_TEXT.orSolve}`;
    return wrapCentred(full.length <= width ? full : brief, width);
  }
  if (view && letter !== null) {
    const picks = SCREEN_TEXT.picked(
      capital(letter, view.lang),
      pickedSpaces(picker),
      view.spacesAllowed,
    );
    return wrapCentred(paint('strong', picks), width);
  }
  const asked = wrapCentred(paint('strong', question), width);
  if (ask === 'again' || ask === 'farewell') return asked;
  return [...asked, fieldLine(field, ask === 'secret', width)];
}

export const fieldLine = (field: Field, masked: boolean, width: number): string =>
  indentToCentre(
    `${paint('accent', '>')} ${showField(field, masked, width - 4)}${SYMBOLS.caret}`,
    width,
  );

export function keyHints({ ask, hasClue, hasHints, clue }: Scene, { field }: Controls): KeyHint[] {
  const { solve, hint, review, help, quit, back, done, check, undo, peek, hide, yes, no, leave } =
    KEY_HINTS;
  switch (ask) {
    case 'letter':
      return [
        solve,
        ...(hasClue && !clue ? [KEY_HINTS.clue] : []),
        ...(hasHints ? [hint] : []),
        quit,
        help,
      ];
    case 'waiting':
      return [quit];
    case 'spaces':
      return [check, undo, back];
    case 'secret':
      return [done, field.peeking ? hide : peek, quit];
    case 'solution':
      return [check, back];
    case 'again':
      return [yes, no, review];
    case 'farewell':
      return [leave, review];
    default:
      return [done, quit];
  }
}
