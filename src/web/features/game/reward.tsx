/** What a round has added to the journey. */
import { albumText } from '../../../i18n/text/album.js';
import { themeText } from '../../../i18n/text/theme.js';
import { starsIn } from '../../../learning/album.js';
import { placeAt } from '../../../learning/journey.js';
import { stopName } from '../../../present/journey.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Picture } from '../../ui/picture.js';
import { StarBar } from '../../ui/star-bar.js';
import type { GameProps } from './game.js';

export function Reward({ screen, game }: GameProps) {
  const { value: progress } = useStored(() => game.saved().then(() => loadProgress()));
  const { isAdaptive } = screen.format;
  // It holds the bar's place, so that the buttons don't move under a finger.
  if (!progress) return isAdaptive ? <div class="star-bar" /> : null;
  const stars = starsIn(progress.album);
  const { stop } = placeAt(stars);
  if (stars - progress.newStars >= stop.stars) return isAdaptive ? <StarBar stars={stars} /> : null;
  return (
    <a class="reached" href="#/map">
      <Picture emoji={stop.friend} />
      <span class="worded">
        <b>{albumText.reached({ stop: stopName(stop, preferences().lang) })}</b>{' '}
        {stop.theme
          ? albumText.friendAndTheme({ theme: themeText[stop.theme]() })
          : albumText.friend()}
      </span>
    </a>
  );
}
