/** What has just happened, in words. */
import type { Turn } from '../engine/round.js';
import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { listed } from '../i18n/intl.js';
import { gameText } from '../i18n/text/game.js';
import { reverseText } from '../i18n/text/reverse.js';
import { capital } from '../languages/letters.js';
import { exampleSyllable } from '../languages/syllables.js';
import type { MatchEvent } from '../match/change.js';
import { formatOf } from '../match/formats.js';
import { type Mismatch, mismatchesIn } from '../match/reverse.js';
import type { SeatView } from '../match/view.js';
import type { Reply } from './draft.js';
import { explainHint, withCaveat } from './hints.js';
import type { Situation } from './questions.js';
import { explainRefusal } from './refusals.js';
import { nameOf } from './standings.js';

export interface News {
  /** `began` opens a round, `guessed` answers a guess, and `none` has no message. */
  readonly kind: 'none' | 'began' | 'guessed' | 'clue' | 'help' | 'note' | 'refused';
  readonly message: string;
  readonly tone: 'plain' | 'hit' | 'miss' | 'warning';
}

const news = (kind: News['kind'], message: string, tone: News['tone'] = 'plain'): News => ({
  kind,
  message,
  tone,
});

export const refusedNews = (message: string): News => news('refused', message, 'warning');

export const instructionsFor = (view: SeatView): string =>
  formatOf(view).secretFrom === 'head'
    ? reverseText.instructions()
    : gameText.instructions(view.settings);

export function newsOfReply(reply: Reply, view: SeatView): News {
  const { settings, interview } = view;
  switch (reply) {
    case 'none':
      return news('none', '');
    case 'help':
      return news('help', instructionsFor(view));
    case 'cancelled':
      return news('note', gameText.cancelled());
    case 'not-yes-or-no':
      return refusedNews(gameText.notYesOrNo());
    case 'where':
      return refusedNews(
        reverseText.where({ letter: capital(interview?.asked ?? '', settings.lang) }),
      );
    default:
      return refusedNews(explainRefusal(reply, settings));
  }
}

export const newsOfEvents = (events: readonly MatchEvent[], situation: Situation): News =>
  endOfInterview(situation.view) ??
  events.map((event) => newsOf(event, situation)).findLast(Boolean) ??
  news('none', '');

const TONES = { hit: 'hit', miss: 'miss', repeat: 'warning' } as const;

function newsOf(event: MatchEvent, { view, standings, isLocal }: Situation): News | undefined {
  const { board, clue, you, interview } = view;
  if (!board) return undefined;
  switch (event.kind) {
    case 'round-began':
      return news(
        'began',
        interview
          ? withCaveat('', board.lang).trim()
          : gameText.welcome({ game: board.game, misses: board.missesAllowed }),
      );
    case 'hit':
    case 'miss':
    case 'repeat': {
      const reply = board.lastTurn ? describeTurn(board.lastTurn, board) : '';
      const isOwn = isLocal || event.seat === you;
      const message = isOwn ? reply : gameText.by({ name: nameOf(standings, event.seat), reply });
      return news('guessed', message, TONES[event.kind]);
    }
    case 'clue-shown':
      return news('clue', gameText.clue({ clue: clue ?? '' }));
    case 'hinted':
      return news('note', explainHint(event.hint, board));
    case 'move-undone':
      return news('note', gameText.undone());
    case 'computer-hit':
      return news('guessed', reverseText.hit());
    case 'computer-missed':
      return news('guessed', reverseText.miss(), 'miss');
    case 'answer-undone':
      return news('note', reverseText.undone({ letter: capital(event.key, board.lang) }));
    default:
      return undefined;
  }
}

const MOST_SPACES_NAMED = 4;

function describeTurn(turn: Turn, { game, lang, missesLeft }: View): string {
  const { kind, text, hit, repeated, found, spaces } = turn;
  const values = { game, letter: capital(text, lang), repeated };
  const at = (named: readonly number[], last: 'and' | 'or') => ({
    ...values,
    count: named.length,
    spaces: listed(named, last),
  });
  function reply(): string {
    if (kind === 'solve') return hit ? gameText.rightAnswer() : gameText.wrongAnswer();
    if (RULES[game].positional) {
      if (hit) return gameText.hitAt(at(found, 'and'));
      return spaces.length > MOST_SPACES_NAMED
        ? gameText.missAtMany(values)
        : gameText.missAt(at(spaces, 'or'));
    }
    if (repeated) return hit ? gameText.repeatedHit(values) : gameText.repeatedMiss(values);
    return hit
      ? gameText.hit({ ...values, blanks: found.length })
      : gameText.miss({ ...values, isDigit: /\d/.test(text) });
  }
  return `${reply()} ${gameText.left({ game, misses: missesLeft })}`;
}

/** In reverse, the verdict is the message. */
function endOfInterview({ phase, interview, board, settings }: SeatView): News | undefined {
  if (!interview || !board) return undefined;
  if (phase === 'revealing') return news('guessed', reverseText.computerLost(), 'miss');
  if (phase !== 'result') return undefined;
  // The letters alone don't say how they join into syllables.
  const joint = exampleSyllable(board.lang) ? ' ' : '';
  if (interview.revealed === null)
    return news(
      'note',
      reverseText.computerWon({ word: board.board.map(({ text }) => text).join(joint) }),
    );
  const mismatches = mismatchesIn(interview.revealed, settings, interview);
  const sentences = mismatches.map((mismatch) => explainMismatch(mismatch, board.lang));
  return mismatches.length > 0
    ? news('note', [...sentences, reverseText.typo()].join(' '), 'warning')
    : news('note', reverseText.fair());
}

const explainMismatch = ({ key, told, real }: Mismatch, lang: string): string =>
  key === null
    ? reverseText.otherShape({ told: told.join(' + '), real: real.join(' + ') })
    : reverseText.mismatch({
        letter: capital(key, lang),
        told: listed(told, 'and'),
        toldCount: told.length,
        real: listed(real, 'and'),
        realCount: real.length,
      });
