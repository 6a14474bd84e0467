/** The end of a list: what was missed, and the chance to practise it. */

import { shuffled } from '../../../engine/deck.js';
import { RULES } from '../../../engine/rules.js';
import { PLAY_TEXT } from '../../../messages/games.js';
import { APP_TEXT, ROUND_TEXT } from '../../../messages/web.js';
import type { Plan } from '../../../play/session.js';
import type { Entry } from '../../../words/entry.js';
import { useFocus } from '../../ui/page.js';
import type { Running } from './use-game.js';

export const MissedWords = ({ entries, lang }: { entries: readonly Entry[]; lang: string }) => (
  <>
    <h3>{ROUND_TEXT.missedWords}</h3>
    <ul class="chips" lang={lang}>
      {entries.map(({ text }) => (
        <li key={text} dir="auto">
          {text}
        </li>
      ))}
    </ul>
  </>
);

export function Summary({ running, restart }: { running: Running; restart(plan?: Plan): void }) {
  const { tally, game } = running.scene;
  const { plan } = running.session;
  const missed = plan.settings.practice ? [] : [...(running.dealer?.missed ?? [])];

  function practise(): void {
    const queue = shuffled(missed, Math.random).map(({ text, clue, lang }) => ({
      text,
      clue,
      lang,
    }));
    restart({ ...plan, kind: 'practice', settings: { ...plan.settings, practice: true }, queue });
  }

  return (
    <div class="card step">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {ROUND_TEXT.finished}
      </h2>
      <p class="lead">
        {plan.settings.practice
          ? PLAY_TEXT.deckFinished(null)
          : PLAY_TEXT.wonOf(tally.won, tally.played, RULES[game].scored ? tally.score : null)}
      </p>
      {missed.length > 0 && (
        <>
          <MissedWords entries={missed} lang={plan.settings.lang} />
          <button type="button" class="button primary" onClick={practise}>
            {ROUND_TEXT.practise}
          </button>
        </>
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => restart()}>
          {ROUND_TEXT.startAgain}
        </button>
        <a class="button" href="#/">
          {APP_TEXT.home}
        </a>
      </div>
    </div>
  );
}
