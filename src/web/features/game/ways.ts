/** The ways to play on this device: where each keeps its match, and how it sets a new one up. */
import { shuffled } from '../../../engine/deck.js';
import { type Game, RULES } from '../../../engine/rules.js';
import { dailyListId, dailyPuzzle } from '../../../learning/daily.js';
import { cardsToPractise } from '../../../learning/practice.js';
import type { Card } from '../../../match/actions.js';
import { lackDigits } from '../../../match/dealers.js';
import type { Settings } from '../../../match/settings.js';
import { atLevel } from '../../../words/pack.js';
import { loadPack } from '../../../words/pack-files.js';
import { computer } from '../../services/computer.js';
import { chosenPackId, loadDailyList } from '../../services/packs.js';
import type { SetUp, Slot } from '../../storage/matches.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { dailyDate, dailySlot } from '../../storage/slots.js';

export interface Way {
  readonly slot: Slot;
  /** Undefined if there is nothing to play. */
  setUp(): Promise<SetUp | undefined>;
  /** Whether a stored match is still what the player would get by starting a new one. */
  isCurrent(stored: SetUp): boolean;
}

const chosenRules = () => {
  const { lang, misses, strictAccents } = preferences();
  return { lang, misses, strictAccents };
};

function rulesOf({ game, lang, misses, asksMisses, strictAccents = false }: Settings): string {
  return [lang, asksMisses || (misses ?? RULES[game].misses), strictAccents].join();
}

const hasChosenRules = ({ settings }: SetUp): boolean =>
  rulesOf(settings) === rulesOf({ ...settings, ...chosenRules() });

export const inQueue = (settings: Settings, cards: readonly Card[]): SetUp => ({
  settings: { ...settings, rounds: cards.length, noDigits: lackDigits(cards) },
  queue: shuffled(cards, Math.random),
});

/** The pack and the rules that the player has chosen. */
export async function fromChosenPack(game: Game): Promise<SetUp> {
  const [pack, { level }] = [chosenPackId(game, preferences()), preferences()];
  const entries = atLevel(await loadPack(pack), level);
  const deck = { rounds: entries.length, noDigits: lackDigits(entries) };
  return { settings: { ...chosenRules(), ...deck, format: 'solo', game }, pack, level };
}

const packWay = async (game: Game): Promise<Way> => ({
  slot: { name: game },
  setUp: () => fromChosenPack(game),
  isCurrent: (stored) =>
    hasChosenRules(stored) &&
    stored.pack === chosenPackId(game, preferences()) &&
    stored.level === preferences().level,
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

async function dailyWay(): Promise<Way> {
  const date = await dailyDate();
  return {
    slot: dailySlot(date),
    async setUp() {
      const { settings, card } = dailyPuzzle(date, await loadDailyList(dailyListId(date)));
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

/** By the name of the route. */
export const WAYS = new Map<string, () => Promise<Way>>([
  ['solo', () => packWay('solo')],
  ['spaces', () => packWay('spaces')],
  ['duel', () => privateWay({ format: 'duel', asksMisses: true })],
  ['reverse', () => privateWay({ format: 'reverse' })],
  ['evil', evilWay],
  ['daily', dailyWay],
  ['practice', practiceWay],
]);
