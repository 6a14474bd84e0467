import { journeyText } from '../i18n/text/journey.js';
import { placeAt } from '../learning/journey.js';
import { packTitle } from './packs.js';

/** How far it is to the next stop. */
export function nextStopLine(stars: number): string {
  const { next } = placeAt(stars);
  return next
    ? journeyText.toGo({ stars: next.stars - stars, stop: packTitle(next.pack) })
    : journeyText.allOpen();
}

export const journeyLine = (stars: number): string =>
  `${journeyText.have({ stars })} ${nextStopLine(stars)}`;
