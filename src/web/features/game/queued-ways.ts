/** The ways whose words are queued up at the start. A first visit doesn't load them. */
import { shuffled } from '../../../engine/deck.js';
import { isDate } from '../../../learning/daily.js';
import { dailyListId, dailyPuzzle } from '../../../learning/daily-puzzle.js';
import { cardsToPractise } from '../../../learning/practice.js';
import { computer } from '../../services/computer.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { dailyDate, dailySlot } from '../../storage/slots.js';
import { chosenRules, hasChosenRules, inQueue, type Way } from './way.js';

const EVIL_ROUNDS = 50;

const loadDailyList = async (id: string): Promise<string> =>
  (await import(`../../../../daily/${id}.tsv?raw`)).default;

export const evilWay = async (): Promise<Way> => ({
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
export async function dailyWay(named = ''): Promise<Way> {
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

export async function practiceWay(): Promise<Way> {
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
