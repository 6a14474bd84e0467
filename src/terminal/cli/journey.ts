import { journeyText } from '../../i18n/text/journey.js';
import { adaptiveDealer } from '../../learning/adaptive.js';
import { progressOf } from '../../learning/add-up.js';
import { starsIn } from '../../learning/album.js';
import { packAt, placeAt } from '../../learning/journey.js';
import { journeyLine, stopName } from '../../present/journey.js';
import { loadPack } from '../files/packs.js';
import type { Context, SetUp } from './set-up.js';

export async function journeySetUp({ options, history }: Context): Promise<SetUp> {
  const { lang = 'en', misses, 'strict-accents': strictAccents } = options;
  // So that clues for a pack with no pictures are refused before the game begins.
  if (options.clues) await loadPack(packAt(placeAt(0).stop, lang), options.clues);
  const progress = progressOf(history.profile, (await history.readAll()).records);
  return {
    settings: { format: 'journey', game: 'solo', lang, misses, strictAccents, noDigits: true },
    dealer: adaptiveDealer({
      loadPack: (id) => loadPack(id, options.clues),
      loadProgress: () => progress,
      now: Date.now,
      random: Math.random,
    }),
    onRecord: (record) => progressOf(history.profile, [record], progress),
    status() {
      const stars = starsIn(progress.album);
      const stop = stopName(placeAt(stars).stop, lang);
      return `${journeyText.at({ stop })} ${journeyLine(stars, lang)}`;
    },
  };
}
