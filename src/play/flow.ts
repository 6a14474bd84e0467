/** The flow of every game, written once. Front ends send actions here and draw the scene. */
import { guess, readKey } from '../engine/guess.js';
import type { Result } from '../engine/result.js';
import { type Round, startRound, statusOf } from '../engine/round.js';
import { RULES } from '../engine/rules.js';
import { solve } from '../engine/solve.js';
import { swapSecret } from '../engine/swap.js';
import { viewOf } from '../engine/view.js';
import { wholeNumber, wholeNumbers } from '../present/numbers.js';
import { saysNo, saysYes } from '../present/yes-or-no.js';
import type { Dealer } from './dealer.js';
import type { Action, News, Settings, Sitting, Step } from './sitting.js';

/** With no dealer, a player is asked for each secret. */
export function sitDown(settings: Settings, dealer?: Dealer): Sitting {
  const tally = { played: 0, won: 0, score: 0 };
  const step = { ask: 'nothing' } as const;
  return nextRound({ settings, step, news: { kind: 'asked' }, roundNumber: 0, tally }, dealer);
}

export function act(sitting: Sitting, action: Action, dealer?: Dealer): Sitting {
  if (action.kind === 'quit') return moveTo(sitting, { ask: 'nothing' });
  if (action.kind === 'answer') return answer(sitting, action.text, dealer);

  const { step } = sitting;
  // The front end has shown the review, and the question stands.
  if (action.kind === 'review') return moveTo(sitting, step);
  if (step.ask !== 'letter' && step.ask !== 'spaces' && step.ask !== 'solution') return sitting;
  const { round } = step;
  switch (action.kind) {
    case 'key':
      return ifAccepted(sitting, readKey(round.setup, action.text), (key) =>
        takeLetter(sitting, round, key, dealer),
      );
    case 'solve':
      return action.text === undefined
        ? moveTo(sitting, { ask: 'solution', round })
        : takeSolution(sitting, round, action.text, dealer);
    case 'cancel':
      return moveTo(sitting, { ask: 'letter', round }, 'cancelled');
    case 'clue':
      return moveTo({ ...sitting, clueShown: true }, step, 'clue');
    // `consult` turns this into the next one.
    case 'hint':
      return sitting;
    case 'hinted':
      return {
        ...sitting,
        hinted: sitting.hinted || action.hint !== null,
        step: { ask: 'letter', round },
        news: { kind: 'hint', hint: action.hint },
      };
    case 'swap':
      return { ...sitting, step: { ...step, round: swapSecret(round, action.text) } };
    case 'help':
      return moveTo(sitting, step, 'help');
  }
}

function answer(sitting: Sitting, text: string, dealer?: Dealer): Sitting {
  const { step, settings } = sitting;
  switch (step.ask) {
    case 'secret':
      return ifAccepted(sitting, startRound({ ...settings, secret: text }), (round) =>
        settings.misses === undefined
          ? moveTo(sitting, { ask: 'misses', round })
          : begin(sitting, round),
      );
    case 'misses':
      return ifAccepted(
        sitting,
        startRound({ ...step.round.setup, misses: wholeNumber(text) }),
        (round) => begin(sitting, round),
      );
    case 'spacesAllowed':
      return ifAccepted(
        sitting,
        startRound({ ...step.round.setup, spacesAllowed: wholeNumber(text) }),
        (round) => moveTo(sitting, { ask: 'letter', round }),
      );
    case 'letter':
      return takeLetter(sitting, step.round, text, dealer);
    case 'spaces':
      return play(sitting, step.round, guess(step.round, step.letter, wholeNumbers(text)), dealer);
    case 'solution':
      return takeSolution(sitting, step.round, text, dealer);
    case 'again':
      if (saysYes(text)) return nextRound(sitting, dealer);
      if (saysNo(text)) return moveTo(sitting, { ask: 'nothing' });
      return moveTo(sitting, step, 'not-yes-or-no');
    case 'farewell':
    case 'nothing':
      return moveTo(sitting, { ask: 'nothing' });
  }
}

function nextRound(previous: Sitting, dealer?: Dealer): Sitting {
  const sitting = {
    ...previous,
    roundNumber: previous.roundNumber + 1,
    clueShown: false,
    hinted: false,
  };
  if (!dealer) return moveTo(sitting, { ask: 'secret' });
  const dealt = dealer.next();
  const { settings } = sitting;
  const round = startRound({ ...settings, lang: dealt.lang ?? settings.lang, secret: dealt.text });
  if (!round.ok) throw new RangeError(`A dealt secret can't be played: ${round.refusal.code}.`);
  return begin({ ...sitting, dealt }, round.value);
}

function begin(sitting: Sitting, round: Round): Sitting {
  const ask = RULES[round.setup.game].positional ? 'spacesAllowed' : 'letter';
  return moveTo(sitting, { ask, round }, 'dealt');
}

function takeLetter(sitting: Sitting, round: Round, letter: string, dealer?: Dealer): Sitting {
  // The rules check a letter and its spaces together, once both have been given.
  return RULES[round.setup.game].positional
    ? moveTo(sitting, { ask: 'spaces', round, letter })
    : play(sitting, round, guess(round, letter), dealer);
}

function takeSolution(sitting: Sitting, round: Round, text: string, dealer?: Dealer): Sitting {
  return text.trim() === ''
    ? moveTo(sitting, { ask: 'letter', round }, 'cancelled')
    : play(sitting, round, solve(round, text), dealer);
}

function play(sitting: Sitting, before: Round, played: Result<Round>, dealer?: Dealer): Sitting {
  return ifAccepted(moveTo(sitting, { ask: 'letter', round: before }), played, (round) => {
    if (statusOf(round) === 'playing') return moveTo(sitting, { ask: 'letter', round }, 'guessed');
    const { status, score } = viewOf(round);
    const tally = {
      played: sitting.tally.played + 1,
      won: sitting.tally.won + (status === 'won' ? 1 : 0),
      score: sitting.tally.score + (score ?? 0),
    };
    const isLast =
      dealer?.settle?.(status === 'won') ??
      (RULES[round.setup.game].endsWithDeck && tally.played === dealer?.size);
    const shown = RULES[round.setup.game].secretChanges
      ? [...(sitting.shown ?? []), round.setup.secret]
      : [];
    return moveTo(
      { ...sitting, tally, shown },
      { ask: isLast ? 'farewell' : 'again', round },
      'guessed',
    );
  });
}

type PlainNews = Exclude<News['kind'], 'refused' | 'hint'>;

const moveTo = (sitting: Sitting, step: Step, kind: PlainNews = 'asked'): Sitting => ({
  ...sitting,
  step,
  news: { kind },
});

/** A refusal leaves the sitting at the same question. */
function ifAccepted<Value>(
  sitting: Sitting,
  result: Result<Value>,
  next: (value: Value) => Sitting,
): Sitting {
  return result.ok
    ? next(result.value)
    : { ...sitting, news: { kind: 'refused', refusal: result.refusal } };
}
