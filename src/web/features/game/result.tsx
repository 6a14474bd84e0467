/** The end of a round, and the way on from it. */

import type { View } from '../../../engine/view.js';
import { resultText } from '../../../i18n/text/result.js';
import { reviewText } from '../../../i18n/text/review.js';
import { isChallenge } from '../../storage/matches.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { Loaded } from '../../ui/loaded.js';
import { Verdict } from '../../ui/play/verdict.js';
import { useSettled } from '../../ui/settled.js';
import type { GameProps } from './game.js';
import { isOneOff } from './open.js';
import { Reward } from './reward.js';
import { SayIt } from './speech.js';

function onwardLabel({ screen: { ask, format, view }, game }: GameProps): string {
  if (ask === 'farewell') return resultText.seeResults();
  if (format.secretFrom === 'setter') return resultText.swap();
  return game.setUp.link || format.repeatsLost || format.isAdaptive || view.told
    ? resultText.nextWord()
    : resultText.playAgain();
}

export function Result(props: GameProps & { board: View }) {
  const { screen, send, game, board } = props;
  const { ending, format } = screen;
  // An Enter from habit, after the last letter, should not skip the result.
  const isSettled = useSettled('result');
  if (!ending) return null;

  const extras = !format.readsAloud && (
    <>
      <SayIt text={board.secret ?? ''} lang={board.lang} />
      {screen.can.review && (
        <Dialog title={reviewText.title()} class="review">
          <Loaded load={() => import('./review.js')} quiet>
            {({ Review }) => <Review board={board} />}
          </Loaded>
        </Dialog>
      )}
    </>
  );
  const onward = isChallenge(game.setUp) ? (
    <>
      <Button onClick={() => game.restart()}>{resultText.startAgain()}</Button>
      <a class="button primary" href="#/challenge">
        {resultText.sendOne()}
      </a>
    </>
  ) : (
    <Button primary focus={isSettled} onClick={() => send({ kind: 'next' })}>
      <span class="worded">{onwardLabel(props)}</span>
      {format.readsAloud && <Icon name="next" />}
    </Button>
  );

  return (
    <div class={`card result ${ending.tone}`}>
      <Verdict ending={ending} board={board} focus={isOneOff(game.setUp)} />
      {ending.stars !== null && <Reward {...props} />}
      {format.isDaily ? (
        <Loaded load={() => import('./daily-result.js')} quiet>
          {({ DailyResult }) => <DailyResult {...props}>{extras}</DailyResult>}
        </Loaded>
      ) : (
        <div class="row">
          {extras}
          {onward}
        </div>
      )}
    </div>
  );
}
