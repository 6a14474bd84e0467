/** The end of a match, for the host. */
import { HOST_TEXT } from '../../../messages/rooms.js';
import type { Results, RoomRules } from '../../../play/rooms/protocol.js';
import { hardestWords, resultsCsv } from '../../../play/rooms/results.js';
import { winnersOf } from '../../../play/rooms/scene.js';
import { today } from '../game/origins.js';

/** What fits on a projector. The download has every round. */
const WORDS_SHOWN = 8;

export function Download({ results, label }: { results: Results; label: string }) {
  function download(): void {
    const href = URL.createObjectURL(new Blob([resultsCsv(results)], { type: 'text/csv' }));
    Object.assign(document.createElement('a'), {
      href,
      download: `hangman-results-${today()}.csv`,
    }).click();
  }
  return (
    <button type="button" class="button" onClick={download}>
      {label}
    </button>
  );
}

export function MatchResults({ results, rules }: { results: Results; rules: RoomRules }) {
  const hardest = hardestWords(results).slice(0, WORDS_SHOWN);
  return (
    <>
      <p class="winners" role="status">
        {winnersOf(results.standings, rules)}
      </p>
      <div class="card">
        {hardest.length > 0 && <h2>{HOST_TEXT.hardest}</h2>}
        <ol class="hardest">
          {hardest.map(({ secret, solved, players, misses }, index) => (
            <li key={index}>
              <b dir="auto">{secret}</b>{' '}
              <span class="quiet">{HOST_TEXT.hardness(solved, players, misses)}</span>
            </li>
          ))}
        </ol>
        <Download results={results} label={HOST_TEXT.download} />
      </div>
    </>
  );
}
