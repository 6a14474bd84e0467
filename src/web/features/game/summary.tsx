/** The end of a match: what was missed, and the chance to practise it. */

import { appText } from '../../../i18n/text/app.js';
import { gameText } from '../../../i18n/text/game.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { resultText } from '../../../i18n/text/result.js';
import { ownMarks } from '../../../match/marks.js';
import { isChallenge, type SetUp } from '../../storage/matches.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { useFocus } from '../../ui/focus.js';
import { lazy } from '../../ui/lazy.js';
import { MissedWords } from '../../ui/play/missed-words.js';
import type { Game, GameProps } from './game.js';
import { SaveList } from './save-list.js';
import { inQueue } from './way.js';

const HandIn = lazy(async () => (await import('./hand-in.js')).HandIn);

function firstGoIn({ table: { match } }: Game): SetUp['firstGo'] {
  return { at: match.turnStartedAt, marks: ownMarks(match.played) };
}

export function Summary({ screen, game }: GameProps) {
  const { view, format, summary } = screen;
  const { setUp } = game;
  const missed = format.repeatsLost ? [] : view.missed;

  const isClassLink = setUp.link && !isChallenge(setUp) && !format.repeatsLost;
  const firstGo = isClassLink ? firstGoIn(game) : setUp.firstGo;

  function practise(): void {
    const cards = missed.map(({ deck, pass, ...card }) => card);
    game.restart({
      ...setUp,
      firstGo,
      ...inQueue({ ...setUp.settings, format: 'practice' }, cards),
    });
  }

  return (
    <div class="card step">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {resultText.finished()}
      </h2>
      <p class="lead">{format.repeatsLost ? gameText.allWon() : summary}</p>
      {firstGo && (
        <Dialog title={pupilText.handIn()} primary>
          <HandIn settings={setUp.settings} firstGo={firstGo} />
        </Dialog>
      )}
      {missed.length > 0 && (
        <>
          <MissedWords cards={missed} lang={setUp.settings.lang} />
          <Button primary={!firstGo} onClick={practise}>
            {resultText.practise()}
          </Button>
        </>
      )}
      <div class="row">
        <Button onClick={() => game.restart()}>{resultText.startAgain()}</Button>
        <a class="button" href="#/">
          {appText.home()}
        </a>
      </div>
      <SaveList setUp={setUp} />
    </div>
  );
}
