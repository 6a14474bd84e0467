import { albumText } from '../i18n/text/album.js';
import { journeyText } from '../i18n/text/journey.js';
import { packAt, placeAt, STOPS, type Stop } from '../learning/journey.js';
import { packTitle } from './packs.js';

/** The stops that play a language's whole pack go by their numbers. */
export function stopName(stop: Stop, lang: string): string {
  const pack = packAt(stop, lang);
  return pack === lang ? albumText.stop({ number: STOPS.indexOf(stop) + 1 }) : packTitle(pack);
}

/** How far it is to the next stop. */
export function nextStopLine(stars: number, lang: string): string {
  const { next } = placeAt(stars);
  return next
    ? journeyText.toGo({ stars: next.stars - stars, stop: stopName(next, lang) })
    : journeyText.allOpen();
}

export const journeyLine = (stars: number, lang: string): string =>
  `${journeyText.have({ stars })} ${nextStopLine(stars, lang)}`;
