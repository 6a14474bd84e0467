import { albumText } from '../../../i18n/text/album.js';
import { gameText } from '../../../i18n/text/game.js';
import { themeText } from '../../../i18n/text/theme.js';
import { starsIn } from '../../../learning/album.js';
import { placeAt, STOPS, type Stop } from '../../../learning/journey.js';
import { journeyLine, stopName } from '../../../present/journey.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Picture } from '../../ui/picture.js';
import '../../styles/journey.css';

export function Feature() {
  const { value: progress } = useStored(loadProgress);
  if (!progress) return null;
  const stars = starsIn(progress.album);
  const tools = (
    <a class="button" href="#/album">
      {albumText.title()}
    </a>
  );
  return (
    <Page title={gameText.adaptiveTitle({ readsAloud: false })} tools={tools}>
      <p class="lead middle">{journeyLine(stars, preferences().lang)}</p>
      <ol class="trail">
        {STOPS.map((stop) => (
          <li key={stop.pack}>
            <StopOnMap stop={stop} stars={stars} />
          </li>
        ))}
      </ol>
    </Page>
  );
}

/** Brings the player's stop into view. */
const reveal = (element: HTMLElement | null): void => {
  if (element) setTimeout(() => element.scrollIntoView({ block: 'center' }));
};

function StopOnMap({ stop, stars }: { stop: Stop; stars: number }) {
  const isHere = placeAt(stars).stop === stop;
  const content = (
    <>
      <span class="medal">
        <Picture emoji={stop.friend} />
      </span>
      <b>{stopName(stop, preferences().lang)}</b>
    </>
  );
  if (stop.stars > stars) {
    return (
      <div class="stop closed">
        {content}
        <span class="quiet">
          <Icon name="lock" /> {gameText.earned(stop)}
          {stop.theme && ` · ${albumText.holdsTheme({ theme: themeText[stop.theme]() })}`}
        </span>
      </div>
    );
  }
  return isHere ? (
    <a ref={reveal} class="stop" href="#/journey" aria-current="step">
      {content} <span class="quiet">{albumText.youAreHere()}</span>
    </a>
  ) : (
    <a class="stop" href={`#/journey/${stop.pack}`}>
      {content} <span class="quiet">{albumText.visit()}</span>
    </a>
  );
}
