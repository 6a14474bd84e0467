/** The end of a match, for the host. */
import { hostText } from '../../../i18n/text/host.js';
import { dateOf } from '../../../learning/daily.js';
import { hardestWords, resultsCsv } from '../../../present/results.js';
import type { Screen } from '../../../present/screen.js';
import { Button } from '../../ui/button.js';
import { download } from '../../ui/download.js';

/** What fits on a projector. The download has every round. */
const WORDS_SHOWN = 8;

export function Download({
  screen: { view, standings },
  label,
}: {
  screen: Screen;
  label: string;
}) {
  const save = (): void =>
    download(
      `hangman-results-${dateOf(new Date())}.csv`,
      resultsCsv(view.results ?? [], standings),
    );
  return <Button onClick={save}>{label}</Button>;
}

export function MatchResults({ screen }: { screen: Screen }) {
  const hardest = hardestWords(screen.view.results ?? [], screen.standings).slice(0, WORDS_SHOWN);
  return (
    <>
      <p class="winners" role="status">
        {screen.summary}
      </p>
      <div class="card">
        {hardest.length > 0 && <h2>{hostText.hardest()}</h2>}
        <ol class="hardest">
          {hardest.map(({ secret, ...tries }, index) => (
            <li key={index}>
              <b dir="auto">{secret}</b> <span class="quiet">{hostText.hardness(tries)}</span>
            </li>
          ))}
        </ol>
        <Download screen={screen} label={hostText.download()} />
      </div>
    </>
  );
}
