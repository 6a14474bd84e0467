/** The end of a match: what was missed, and the chance to practise it. */

import { appText } from '../../../i18n/text/app.js';
import { gameText } from '../../../i18n/text/game.js';
import { resultText } from '../../../i18n/text/result.js';
import { Button } from '../../ui/button.js';
import { useFocus } from '../../ui/focus.js';
import { MissedWords } from '../../ui/play/missed-words.js';
import type { GameProps } from './game.js';
import { SaveList } from './save-list.js';
import { inQueue } from './way.js';

export function Summary({ screen, game }: GameProps) {
  const { view, format, summary } = screen;
  const { setUp } = game;
  const missed = format.repeatsLost ? [] : view.missed;

  function practise(): void {
    const cards = missed.map(({ deck, pass, ...card }) => card);
    game.restart({ ...setUp, ...inQueue({ ...setUp.settings, format: 'practice' }, cards) });
  }

  return (
    <div class="card step">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {resultText.finished()}
      </h2>
      <p class="lead">{format.repeatsLost ? gameText.allWon() : summary}</p>
      {missed.length > 0 && (
        <>
          <MissedWords cards={missed} lang={setUp.settings.lang} />
          <Button primary onClick={practise}>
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
