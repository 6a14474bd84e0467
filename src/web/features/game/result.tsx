/** The end of a round, and the way on from it. */

import '../../styles/result.css';
import type { View } from '../../../engine/view.js';
import { gameText } from '../../../i18n/text/game.js';
import { resultText } from '../../../i18n/text/result.js';
import { reviewText } from '../../../i18n/text/review.js';
import { teamsText } from '../../../i18n/text/teams.js';
import { isChallenge } from '../../storage/matches.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { useFocus } from '../../ui/focus.js';
import { Icon } from '../../ui/icon.js';
import { Loaded } from '../../ui/loaded.js';
import { useSettled } from '../../ui/settled.js';
import { Stars } from '../../ui/stars.js';
import type { GameProps } from './game.js';
import { isOneOff } from './open.js';
import { Reward } from './reward.js';
import { SayIt } from './speech.js';

function onwardLabel({ screen: { ask, format, view }, game }: GameProps): string {
  if (ask === 'farewell') return resultText.seeResults();
  if (format.secretFrom === 'setter') return resultText.swap();
  return game.setUp.link ||
    format.repeatsLost ||
    format.hasStandings ||
    format.isAdaptive ||
    view.told
    ? resultText.nextWord()
    : resultText.playAgain();
}

export function Result(props: GameProps & { board: View }) {
  const { screen, send, game, board } = props;
  const { ask, ending, format } = screen;
  // An Enter from habit, after the last letter, should not skip the result.
  const isSettled = useSettled('result');
  const heading = useFocus<HTMLHeadingElement>(isOneOff(game.setUp));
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
      <div class="verdict">
        <h2 ref={heading} tabIndex={-1} class="worded">
          {ending.verdict}
        </h2>
        {ending.stars ? <Stars stars={ending.stars} /> : null}
      </div>
      <p dir="auto" class="worded">
        {ending.reveal}
      </p>
      {board.score !== null && (
        <p>
          <b>{ending.scores[0]}</b>
        </p>
      )}
      {ending.remarks.length > 0 && <p class="quiet worded">{ending.remarks.join(' ')}</p>}
      {ending.stars !== null && <Reward {...props} />}
      {format.isDaily ? (
        <Loaded load={() => import('./daily-result.js')} quiet>
          {({ DailyResult }) => <DailyResult {...props}>{extras}</DailyResult>}
        </Loaded>
      ) : (
        <div class="row">
          {extras}
          {format.hasStandings && ask === 'again' && (
            <Button onClick={() => send({ kind: 'finish' })}>{teamsText.finish()}</Button>
          )}
          {onward}
        </div>
      )}
      {format.hasStandings && (
        <Loaded load={() => import('../../ui/play/leaderboard.js')} quiet>
          {({ Leaderboard }) => <Leaderboard screen={screen} label={gameText.standings()} />}
        </Loaded>
      )}
    </div>
  );
}
