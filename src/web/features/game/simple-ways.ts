/** The ways that deal from a pack, or in which a player has the secret. A first visit doesn't load them. */
import type { Game } from '../../../engine/rules.js';
import { FIRST_WORDS } from '../../../learning/journey.js';
import type { Settings } from '../../../match/settings.js';
import { defaultPackId } from '../../../words/pack.js';
import { isPack, loadPack } from '../../../words/pack-files.js';
import { chosenPackId } from '../../services/packs.js';
import { preferences } from '../../storage/preferences.js';
import { chosenRules, fromPack, hasChosenRules, type Way } from './way.js';

export const packWay = async (game: Game): Promise<Way> => ({
  slot: { name: game },
  route: game,
  setUp: () => fromPack(game, chosenPackId(game, preferences()), preferences().level),
  isCurrent: (stored) =>
    hasChosenRules(stored) &&
    stored.pack === chosenPackId(game, preferences()) &&
    stored.level === preferences().level,
});

/** A pack brings its own language, and a spelling test its own misses. */
export async function spellWay(named = ''): Promise<Way> {
  const pack = isPack(named) ? named : defaultPackId('spell', preferences().lang);
  const { strictAccents } = preferences();
  return {
    slot: { name: 'spell' },
    route: `spell/${pack}`,
    async setUp() {
      const [setUp, { lang }] = await Promise.all([fromPack('spell', pack), loadPack(pack)]);
      return { ...setUp, settings: { ...setUp.settings, lang, misses: undefined } };
    },
    isCurrent: (stored) => stored.pack === pack && stored.settings.strictAccents === strictAccents,
  };
}

/** Another language's pack has pictures too, and adaptive play starts with its easiest words. */
export async function firstWordsWay(): Promise<Way> {
  const { lang } = preferences();
  const settings = { format: 'firstWords', game: 'solo', lang, noDigits: true } as const;
  return {
    slot: { name: FIRST_WORDS },
    route: FIRST_WORDS,
    setUp: async () => ({ settings, pack: lang === 'en' ? FIRST_WORDS : lang }),
    isCurrent: (stored) => stored.settings.lang === lang,
  };
}

export const privateWay = async (
  settings: Pick<Settings, 'format' | 'asksMisses'>,
): Promise<Way> => ({
  slot: { name: settings.format, isPrivate: true },
  setUp: async () => ({ settings: { ...chosenRules(), ...settings, game: 'duel' } }),
  isCurrent: hasChosenRules,
});
