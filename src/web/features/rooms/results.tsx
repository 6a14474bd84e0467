/** The end of a match, for the host. */

import { useLayoutEffect } from 'preact/hooks';
import { hostText } from '../../../i18n/text/host.js';
import { dateOf } from '../../../learning/daily.js';
import type { SeatView } from '../../../match/view.js';
import { hardestWords, resultsCsv } from '../../../present/results.js';
import type { Screen } from '../../../present/screen.js';
import { rowsOf } from '../../../present/standings.js';
import type { Results } from '../../../rooms/protocol.js';
import { worksOfRoom } from '../../../teaching/work.js';
import { saveWorks, weekOf } from '../../storage/book.js';
import { Button } from '../../ui/button.js';
import { download } from '../../ui/download.js';
import { Podium } from '../../ui/play/podium.js';

/** What fits on a projector. The download has every round. */
const WORDS_SHOWN = 5;

export const downloadResults = ({ rounds, standings }: Results, view: SeatView): void =>
  download(
    `hangman-results-${dateOf(new Date())}.csv`,
    resultsCsv(rounds, rowsOf(standings, view)),
  );

export function MatchResults({ screen, code }: { screen: Screen; code: string }) {
  const { view, standings, summary } = screen;
  const rounds = view.results ?? [];
  // A duel's words are the players' own.
  const isForBook = screen.format.secretFrom === 'deck';
  useLayoutEffect(() => {
    if (isForBook)
      saveWorks(
        worksOfRoom(
          `${code}-${view.roundId}`,
          view.settings,
          { rounds, standings },
          Date.now(),
          weekOf,
        ),
      );
  }, [standings.map(({ name }) => name).join()]);
  const hardest = hardestWords(rounds, standings).slice(0, WORDS_SHOWN);
  return (
    <>
      <p class="winners" role="status">
        {summary}
      </p>
      <Podium screen={screen} />
      <div class="card">
        {hardest.length > 0 && <h2>{hostText.hardest()}</h2>}
        <ol class="hardest">
          {hardest.map(({ secret, ...tries }, index) => (
            <li key={index}>
              <b dir="auto">{secret}</b> <span class="quiet">{hostText.hardness(tries)}</span>
            </li>
          ))}
        </ol>
        <div class="row">
          <Button onClick={() => downloadResults({ rounds, standings }, view)}>
            {hostText.download()}
          </Button>
          {isForBook && (
            <a class="button" href="#/book">
              {hostText.inBook()}
            </a>
          )}
        </div>
      </div>
    </>
  );
}
