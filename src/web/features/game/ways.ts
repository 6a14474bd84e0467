/** The ways to play on this device: where each keeps its match, and how it sets a new one up. */
import { shuffled } from '../../../engine/deck.js';
import type { Game } from '../../../engine/rules.js';
import { starsIn } from '../../../learning/album.js';
import { dailyListId, dailyPuzzle, isDate } from '../../../learning/daily.js';
import { FIRST_WORDS, packAt, STOPS } from '../../../learning/journey.js';
import { cardsToPractise } from '../../../learning/practice.js';
import type { Settings } from '../../../match/settings.js';
import { defaultPackId } from '../../../words/pack.js';
import { loadPack, PACK_IDS } from '../../../words/pack-files.js';
import { computer } from '../../services/computer.js';
import { chosenPackId, loadDailyList } from '../../services/packs.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { dailyDate, dailySlot } from '../../storage/slots.js';
import { chosenRules, fromChosenPack, fromPack, hasChosenRules, inQueue, type Way } from './way.js';

const packWay = async (game: Game): Promise<Way> => ({
  slot: { name: game },
  route: game,
  setUp: () => fromChosenPack(game),
  isCurrent: (stored) =>
    hasChosenRules(stored) &&
    stored.pack === chosenPackId(game, preferences()) &&
    stored.level === preferences().level,
});

/** A pack brings its own language, and a spelling test its own misses. */
async function spellWay(named = ''): Promise<Way> {
  const pack = PACK_IDS.includes(named) ? named : defaultPackId('spell', preferences().lang);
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

const firstWordsWay = async (): Promise<Way> => ({
  slot: { name: FIRST_WORDS },
  route: FIRST_WORDS,
  setUp: async () => ({
    settings: { format: 'firstWords', game: 'solo', lang: 'en', noDigits: true },
    pack: FIRST_WORDS,
  }),
  isCurrent: () => true,
});

const privateWay = async (settings: Pick<Settings, 'format' | 'asksMisses'>): Promise<Way> => ({
  slot: { name: settings.format, isPrivate: true },
  setUp: async () => ({ settings: { ...chosenRules(), ...settings, game: 'duel' } }),
  isCurrent: hasChosenRules,
});

const EVIL_ROUNDS = 50;

const evilWay = async (): Promise<Way> => ({
  slot: { name: 'evil' },
  async setUp() {
    const settings = { ...chosenRules(), format: 'solo', game: 'evil' } as const;
    const words = shuffled(await computer.openings(settings.lang), Math.random).slice(
      0,
      EVIL_ROUNDS,
    );
    return inQueue(
      settings,
      words.map((text) => ({ text })),
    );
  },
  isCurrent: hasChosenRules,
});

/** Any earlier day can be named. It has a slot of its own, so that it can't go on with that day's match. */
async function dailyWay(named = ''): Promise<Way> {
  const today = await dailyDate();
  const isLate = isDate(named) && named < today;
  const date = isLate ? named : today;
  return {
    slot: isLate ? { name: `late:${date}` } : dailySlot(date),
    async setUp() {
      const { settings, card } = dailyPuzzle(date, await loadDailyList(dailyListId(date)), isLate);
      return { settings, queue: [card] };
    },
    isCurrent: () => true,
  };
}

async function practiceWay(): Promise<Way> {
  const cards = cardsToPractise((await loadProgress()).schedule, { game: 'solo', now: Date.now() });
  // Each card has its own letter rules.
  const settings = {
    format: 'practice',
    game: 'solo',
    lang: 'en',
    misses: preferences().misses,
  } as const;
  return {
    slot: { name: 'practice' },
    setUp: async () => (cards.length > 0 ? inQueue(settings, cards) : undefined),
    isCurrent({ queue = [], settings: { misses } }) {
      const queued = new Set(queue.map(({ text }) => text));
      return misses === settings.misses && cards.every(({ text }) => queued.has(text));
    },
  };
}

/** By the name of the route. Each is given the route's next part. */
export const WAYS = new Map<string, (named?: string) => Promise<Way>>([
  ['journey', journeyWay],
  [FIRST_WORDS, firstWordsWay],
  ['spell', spellWay],
  ['solo', () => packWay('solo')],
  ['spaces', () => packWay('spaces')],
  ['duel', () => privateWay({ format: 'duel', asksMisses: true })],
  ['reverse', () => privateWay({ format: 'reverse' })],
  ['evil', evilWay],
  ['daily', dailyWay],
  ['practice', practiceWay],
]);
