/** What the player is being asked. */
import { RULES } from '../engine/rules.js';
import { gameText } from '../i18n/text/game.js';
import { reverseText } from '../i18n/text/reverse.js';
import { capital } from '../languages/letters.js';
import { exampleSyllable, lettersIn } from '../languages/syllables.js';
import { formatOf } from '../match/formats.js';
import type { Standing } from '../match/results.js';
import type { SeatView } from '../match/view.js';
import type { Draft } from './draft.js';
import { nameOf } from './standings.js';

/** `farewell` follows the last round, and at `nothing` the match or the player has gone. */
export type Ask =
  | 'secret'
  | 'misses'
  | 'spacesAllowed'
  | 'letter'
  | 'spaces'
  | 'solution'
  | 'shape'
  | 'places'
  | 'word'
  | 'again'
  | 'farewell'
  | 'waiting'
  | 'nothing';

/** Everything that a screen is made from, apart from the news. */
export interface Situation {
  readonly view: SeatView;
  readonly standings: readonly Standing[];
  readonly isLocal: boolean;
  readonly draft: Draft;
}

export function askOf({ view, isLocal, draft }: Situation): Ask {
  if (draft.hasLeft) return 'nothing';
  const { phase, you, turn, setter, board, roundNumber, rounds } = view;
  switch (phase) {
    case 'setting':
      return you !== null && you === setter ? 'secret' : 'waiting';
    case 'choosing-misses':
      return 'misses';
    case 'choosing-spaces':
      return 'spacesAllowed';
    case 'playing': {
      const isInTurn = you !== null && (formatOf(view).boards === 'each' || you === turn);
      if (!isInTurn || board?.status !== 'playing') return 'waiting';
      if (draft.isSolving) return 'solution';
      return draft.letter === undefined ? 'letter' : 'spaces';
    }
    case 'describing':
      return 'shape';
    case 'answering':
      return 'places';
    case 'revealing':
      return 'word';
    case 'result':
      if (!isLocal) return 'waiting';
      return roundNumber === rounds ? 'farewell' : 'again';
    case 'finished':
      return isLocal ? 'nothing' : 'waiting';
    default:
      return 'waiting';
  }
}

/** On one device, the two players of a duel go by their seats' numbers. */
export function duellistsOf({ view, standings }: Situation): { setter: number; guesser: number } {
  const setter = view.setter ?? 0;
  return { setter, guesser: standings.find(({ id }) => id !== setter)?.id ?? 0 };
}

export function questionFor(ask: Ask, situation: Situation): string {
  const { view, isLocal } = situation;
  const { board, settings, interview } = view;
  const length = board?.board.length ?? 0;
  const format = formatOf(view);
  switch (ask) {
    case 'secret':
      return isLocal ? gameText.askSecret(duellistsOf(situation)) : gameText.askYourSecret();
    case 'misses':
      return gameText.askMisses(duellistsOf(situation));
    case 'spacesAllowed':
      return gameText.askSpacesAllowed({ length });
    case 'letter':
      return gameText.askLetter({ digits: RULES[settings.game].hidesDigits && !settings.noDigits });
    case 'spaces':
      return gameText.askSpaces({ allowed: board?.spacesAllowed ?? 1, last: length - 1 });
    case 'solution':
      return gameText.askSolution();
    case 'shape':
      return askShape(settings.lang);
    case 'places':
      return reverseText.askPlaces({ letter: capital(interview?.asked ?? '', settings.lang) });
    case 'word':
      return reverseText.askWord();
    case 'again':
      return gameText.askAgain({ swaps: format.secretFrom === 'setter' });
    case 'farewell':
      if (format.isDaily)
        return format.isLate ? gameText.streakUntouched() : gameText.newPuzzleTomorrow();
      return format.repeatsLost
        ? gameText.allWon()
        : gameText.allPlayed({ words: view.roundNumber });
    case 'waiting':
      return waitingFor(situation);
    case 'nothing':
      return '';
  }
}

function askShape(lang: string): string {
  const syllable = exampleSyllable(lang);
  if (!syllable) return reverseText.askShape();
  const letters = lettersIn(syllable, { lang, strictAccents: false })
    .map((letter) => capital(letter, lang))
    .join(' + ');
  return `${reverseText.askShape()} ${reverseText.countLetters({ syllable, letters })}`;
}

function waitingFor({ view, standings, isLocal }: Situation): string {
  if (isLocal) return gameText.thinking();
  const { phase, setter, turn, board } = view;
  if (phase === 'lobby') return gameText.waitForStart();
  if (phase === 'finished') return gameText.lastRound();
  if (phase !== 'playing' && phase !== 'setting') return gameText.waitForHost();
  if (formatOf(view).boards === 'each')
    return board?.status === 'won' ? gameText.waitSolved() : gameText.waitOut();
  const awaited = phase === 'setting' ? setter : turn;
  if (awaited === null) return gameText.waitForAnyone();
  const name = nameOf(standings, awaited);
  return phase === 'setting' ? gameText.waitForSecret({ name }) : gameText.waitForTurn({ name });
}
