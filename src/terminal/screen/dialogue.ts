/** The foot of the screen: what has happened, and what to do now. */
import { MAX_MISSES, RULES } from '../../engine/rules.js';
import { gameText } from '../../i18n/text/game.js';
import { screenText } from '../../i18n/text/screen.js';
import { capital } from '../../languages/letters.js';
import type { RoundEnding } from '../../present/endings.js';
import { ruledOutAt } from '../../present/letters.js';
import type { Screen } from '../../present/screen.js';
import { showField } from '../io/field.js';
import type { Pending } from './keys.js';
import { pickedSpaces } from './picker.js';
import { indentToCentre, paint, SYMBOLS, wrapCentred } from './style.js';

/** The fullest wording that fits in `rows`, or else the start of the briefest. */
export function messageLines(
  screen: Screen,
  pending: Pending,
  width: number,
  rows: number,
): string[] {
  const versions = wordings(screen, pending).map((text) => wrapCentred(text, width));
  return versions.find((lines) => lines.length <= rows) ?? versions.at(-1)?.slice(0, rows) ?? [];
}

function wordings(screen: Screen, { overlay, picker }: Pending): string[] {
  const { ask, news, game, board, letter, ending, instructions, aside } = screen;
  if (overlay === 'quit') return [paint('warning', screenText.confirmQuit())];
  if (ending) return endingWordings(screen, ending);
  if (aside) return [aside];
  if (news.kind === 'began' && ask === 'spacesAllowed')
    return [`${instructions} ${gameText.spacesAdvice()}`, news.message];
  if (news.kind === 'began') return [instructions, news.message];
  // The clue has a place of its own, under the board.
  if (news.message !== '' && news.kind !== 'clue') return [paint(news.tone, news.message)];
  if (ask === 'secret') return [screen.isLocal ? gameText.lookAway(screen.duellists) : ''];
  if (ask === 'misses')
    return [screenText.missesAdvice({ usual: RULES[game].misses, max: MAX_MISSES })];
  if (ask !== 'spaces' || !board || letter === null) return [''];

  if (pickedSpaces(picker).length > board.spacesAllowed)
    return [paint('warning', screenText.tooMany())];
  const howTo = screenText.placing({ letter: capital(letter, board.lang) });
  const letters = ruledOutAt(board, picker.cursor).join('');
  const notAt = paint('faint', screenText.notAt({ space: picker.cursor, letters }));
  // The columns may have been cut short, so moving the cursor reads out a whole one.
  return picker.lastInput === 'arrow' && letters !== '' ? [`${howTo}\n${notAt}`, notAt] : [howTo];
}

const VERDICT_INKS = { won: 'hit', lost: 'miss', plain: 'strong' } as const;

function endingWordings(
  { news }: Screen,
  { verdict, tone, reveal, remarks, scores }: RoundEnding,
): string[] {
  const headline = paint(VERDICT_INKS[tone], verdict);
  const details = [[...remarks, ...scores].join('   ')].filter(Boolean);
  const reply = news.kind === 'guessed' ? news.message : paint(news.tone, news.message);
  return [
    [reply, `${headline} ${reveal}`, ...details],
    [`${headline} ${reveal}`, ...details],
    // The board shows the secret as well.
    [headline, ...details],
    [headline, scores.join('   ')],
  ].map((lines) => lines.join('\n'));
}

export function promptLines(screen: Screen, { field, picker }: Pending, width: number): string[] {
  const { ask, question, board, letter, turn, game } = screen;
  const cue = turn && `${paint('accent', turn)}  `;
  const centred = (text: string): string[] => wrapCentred(cue + text, width);
  if (ask === 'letter') {
    const brief = screenText.pressKey({
      digits: RULES[game].hidesDigits && !screen.view.settings.noDigits,
    });
    const full = centred(`${brief} ${screenText.orSolve()}`);
    return full.length === 1 ? full : centred(brief);
  }
  if (ask === 'spaces' && board && letter !== null) {
    const spaces = pickedSpaces(picker).join(' ') || '...';
    const picks = { letter: capital(letter, board.lang), spaces, allowed: board.spacesAllowed };
    return centred(paint('strong', screenText.picked(picks)));
  }
  const asked = centred(
    paint('strong', question) + (ask === 'places' ? ` ${screenText.typePlaces()}` : ''),
  );
  if (ask === 'again' || ask === 'farewell' || ask === 'waiting') return asked;
  const typed = showField(field, ask === 'secret', width - 4);
  return [...asked, indentToCentre(`${paint('accent', '>')} ${typed}${SYMBOLS.caret}`, width)];
}
