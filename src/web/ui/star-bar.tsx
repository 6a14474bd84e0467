import { figure } from '../../i18n/intl.js';
import { journeyText } from '../../i18n/text/journey.js';
import { placeAt } from '../../learning/journey.js';
import { nextStopLine } from '../../present/journey.js';
import { preferences } from '../storage/preferences.js';
import { Icon } from './icon.js';

/** The player's stars and the way to the next stop. It leads to the map. */
export function StarBar({ stars }: { stars: number }) {
  const { stop, next } = placeAt(stars);
  const share = next ? (stars - stop.stars) / (next.stars - stop.stars) : 1;
  return (
    <a class="star-bar" href="#/map">
      <span class="star">
        <Icon name="star" />
      </span>
      <b aria-hidden="true">{figure(stars)}</b>
      <span class="unseen">{journeyText.have({ stars })} </span>
      <span class="quiet worded">{nextStopLine(stars, preferences().lang)}</span>
      <span class="meter" style={{ '--share': String(share) }} />
    </a>
  );
}
