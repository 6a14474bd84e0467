import type { ComponentChildren } from 'preact';
import type { View } from '../../../engine/view.js';
import { homeText } from '../../../i18n/text/home.js';
import { resultText } from '../../../i18n/text/result.js';
import { dailyStreak, dateIn, dateOf } from '../../../learning/daily.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Button } from '../../ui/button.js';
import { Copyable } from '../../ui/copy.js';
import type { GameProps } from './game.js';

/** Hits and misses in order, with no letters, so that it spoils nothing. */
function sharedText(
  { turns, status, missesAllowed, missesLeft }: View,
  date: string,
  hinted: boolean,
): string {
  const result = { won: status === 'won', misses: missesAllowed - missesLeft, hinted };
  const marks = turns.map(({ hit }) => (hit ? '🟩' : '❌')).join('');
  return [resultText.shared({ date }), marks, resultText.sharedResult(result)].join('\n');
}

export function DailyResult({
  screen,
  game,
  board,
  children,
}: GameProps & { board: View; children: ComponentChildren }) {
  const date = dateIn(game.setUp.queue?.[0] ?? {}) ?? '';
  const { value: progress } = useStored(() => game.saved().then(() => loadProgress()));
  const { isLate } = screen.format;
  const days = progress && !isLate ? dailyStreak(progress.days, date) : 0;
  const isOld = date !== dateOf(new Date());
  return (
    <>
      <p class="quiet">
        {days > 0 && resultText.streak({ days })} {(isLate || !isOld) && screen.question}
      </p>
      <Copyable
        text={sharedText(board, date, screen.view.hinted)}
        label={resultText.yourResult()}
        action={resultText.share()}
      >
        {children}
        {isOld && !isLate && <Button onClick={game.reopen}>{resultText.todaysPuzzle()}</Button>}
        <a class="button" href="#/calendar">
          {homeText.calendar()}
        </a>
      </Copyable>
    </>
  );
}
