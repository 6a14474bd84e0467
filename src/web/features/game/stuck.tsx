import { appText } from '../../../i18n/text/app.js';
import { Button } from '../../ui/button.js';
import type { GameProps } from './game.js';

/** The words or the computer player could not be loaded. */
export const Stuck = ({ screen, game }: GameProps) => (
  <div class="card step">
    <p role="alert">{screen.news.message}</p>
    <Button primary onClick={game.retry}>
      {appText.tryAgain()}
    </Button>
  </div>
);
