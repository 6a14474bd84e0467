/** The computer's review of a finished round, as rows of words and figures. */
import { languageOn } from '../engine/keyboard.js';
import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { percent } from '../i18n/intl.js';
import { reviewText } from '../i18n/text/review.js';
import type { ReviewedTurn } from '../solver/review.js';
import { nameGuess, withCaveat } from './hints.js';

export function reviewOf(turns: readonly ReviewedTurn[], view: View) {
  const { game, lang } = view;
  const letters = turns.filter(({ chance }) => chance !== null);
  const good = letters.filter(({ better }) => !better).length;
  const rows = turns.map(({ turn, fitting, chance, better }) => {
    const spaces = RULES[game].positional ? turn.spaces : [];
    return {
      guess:
        turn.kind === 'solve' ? reviewText.solve() : nameGuess({ key: turn.text, spaces }, lang),
      hit: turn.hit,
      outcome: reviewText.outcome({ hit: turn.hit }),
      fitting,
      chance,
      better: better
        ? reviewText.better({ guess: nameGuess(better, lang), chance: percent(better.chance) })
        : '',
    };
  });
  const summary =
    letters.length > 0
      ? withCaveat(reviewText.summary({ good, guesses: letters.length }), languageOn(view))
      : reviewText.straightToAnswer();
  return { summary, rows };
}

export type Review = ReturnType<typeof reviewOf>;

export const reviewLines = ({ summary, rows }: Review): string[] => [
  summary,
  ...rows.map((row) => {
    const { chance, better } = row;
    const line = reviewText.line({
      ...row,
      hasChance: chance !== null,
      chance: percent(chance ?? 0),
    });
    return better ? `${line} ${better}.` : line;
  }),
];
