/** The ways to play on this device: where each keeps its match, and how it sets a new one up. */
import type { Game } from '../../../engine/rules.js';
import { starsIn } from '../../../learning/album.js';
import { FIRST_WORDS, packAt, STOPS } from '../../../learning/journey.js';
import type { Settings } from '../../../match/settings.js';
import { defaultPackId } from '../../../words/pack.js';
import { isPack, loadPack } from '../../../words/pack-files.js';
import { chosenPackId } from '../../services/packs.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { chosenRules, fromPack, hasChosenRules, type Way } from './way.js';

const packWay = async (game: Game): Promise<Way> => ({
  slot: { name: game },
  route: game,
  setUp: () => fromPack(game, chosenPackId(game, preferences()), preferences().level),
  isCurrent: (stored) =>
    hasChosenRules(stored) &&
    stored.pack === chosenPackId(game, preferences()) &&
    stored.level === preferences().level,
});

/** A pack brings its own language, and a spelling test its own misses. */
async function spellWay(named = ''): Promise<Way> {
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

/** A stop that is open can be named, to go back to it. */
async function journeyWay(named?: string): Promise<Way> {
  const stars = named ? starsIn((await loadProgress()).album) : 0;
  const stop = STOPS.find((each) => each.pack === named && each.stars <= stars);
  const pack = stop && packAt(stop, preferences().lang);
  const settings = { ...chosenRules(), format: 'journey', game: 'solo', noDigits: true } as const;
  return {
    slot: { name: 'journey' },
    route: stop ? `journey/${stop.pack}` : 'journey',
    setUp: async () => ({ settings, pack }),
    isCurrent: (stored) => hasChosenRules(stored) && stored.pack === pack,
  };
}

/** Another language's pack has pictures too, and adaptive play starts with its easiest words. */
async function firstWordsWay(): Promise<Way> {
  const { lang } = preferences();
  const settings = { format: 'firstWords', game: 'solo', lang, noDigits: true } as const;
  return {
    slot: { name: FIRST_WORDS },
    route: FIRST_WORDS,
    setUp: async () => ({ settings, pack: lang === 'en' ? FIRST_WORDS : lang }),
    isCurrent: (stored) => stored.settings.lang === lang,
  };
}

const privateWay = async (settings: Pick<Settings, 'format' | 'asksMisses'>): Promise<Way> => ({
  slot: { name: settings.format, isPrivate: true },
  setUp: async () => ({ settings: { ...chosenRules(), ...settings, game: 'duel' } }),
  isCurrent: hasChosenRules,
});

const queued = () => import('./queued-ways.js');

/** By the name of the route. Each is given the route's next part. */
export const WAYS = new Map<string, (named?: string) => Promise<Way>>([
  ['journey', journeyWay],
  [FIRST_WORDS, firstWordsWay],
  ['spell', spellWay],
  ['solo', () => packWay('solo')],
  ['spaces', () => packWay('spaces')],
  ['duel', () => privateWay({ format: 'duel', asksMisses: true })],
  ['reverse', () => privateWay({ format: 'reverse' })],
  ['evil', async () => (await queued()).evilWay()],
  ['daily', async (date) => (await queued()).dailyWay(date)],
  ['practice', async () => (await queued()).practiceWay()],
]);
