/** The end of a round, and the way on from it. */

import type { View } from '../../../engine/view.js';
import { dailyStreak } from '../../../learning/daily.js';
import { PLAY_TEXT } from '../../../messages/games.js';
import { dailyResult, ROUND_TEXT } from '../../../messages/web.js';
import { loadRounds } from '../../storage/rounds.js';
import { Copyable } from '../../ui/copy.js';
import { useFocus } from '../../ui/page.js';
import { useSettled } from '../../ui/settled.js';
import { Review } from './review.js';
import { SayIt } from './speech.js';
import type { Running } from './use-game.js';

const AGAIN = {
  pack: ROUND_TEXT.playAgain,
  evil: ROUND_TEXT.playAgain,
  duel: ROUND_TEXT.swap,
  list: ROUND_TEXT.nextWord,
  practice: ROUND_TEXT.nextWord,
};

export function Result({
  running: { scene, session, send },
  view,
}: {
  running: Running;
  view: View;
}) {
  const { kind } = session.plan;
  const [verdict, reveal] = scene.result;
  const hasNext = kind !== 'daily' && kind !== 'challenge';
  // An Enter from habit, after the last letter, should not skip the result.
  const isSettled = useSettled(kind);
  const heading = useFocus<HTMLHeadingElement>(!hasNext);
  const next = useFocus<HTMLButtonElement>(hasNext && isSettled);
  const extras = (
    <>
      <SayIt text={view.secret ?? ''} lang={view.lang} />
      <Review view={view} />
    </>
  );
  const streak = kind === 'daily' ? dailyStreak(loadRounds(), session.source) : 0;

  return (
    <div class={`card result ${view.status}`}>
      <h2 ref={heading} tabIndex={-1}>
        {verdict}
      </h2>
      <p dir="auto">{reveal}</p>
      {view.score !== null && (
        <p>
          <b>{PLAY_TEXT.roundScore(view.score)}</b>
        </p>
      )}
      {streak > 0 && <p class="quiet">{ROUND_TEXT.streak(streak)}</p>}
      {kind === 'daily' ? (
        <Copyable
          text={dailyResult(view, session.source)}
          label={ROUND_TEXT.yourResult}
          action={ROUND_TEXT.share}
        >
          {extras}
        </Copyable>
      ) : (
        <div class="row">
          {extras}
          {kind === 'challenge' ? (
            <a class="button primary" href="#/challenge">
              {ROUND_TEXT.sendOne}
            </a>
          ) : (
            <button
              ref={next}
              type="button"
              class="button primary"
              onClick={() => send({ kind: 'answer', text: 'y' })}
            >
              {scene.ask === 'again' ? AGAIN[kind] : ROUND_TEXT.seeResults}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
