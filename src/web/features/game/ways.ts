/** The ways to play on this device: where each keeps its match, and how it sets a new one up. */
import { starsIn } from '../../../learning/album.js';
import { FIRST_WORDS, packAt, STOPS } from '../../../learning/journey.js';
import { preferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { chosenRules, hasChosenRules, type Way } from './way.js';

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

const simple = () => import('./simple-ways.js');
const queued = () => import('./queued-ways.js');

/** By the name of the route. Each is given the route's next part. */
export const WAYS = new Map<string, (named?: string) => Promise<Way>>([
  ['journey', journeyWay],
  [FIRST_WORDS, async () => (await simple()).firstWordsWay()],
  ['spell', async (pack) => (await simple()).spellWay(pack)],
  ['solo', async () => (await simple()).packWay('solo')],
  ['spaces', async () => (await simple()).packWay('spaces')],
  ['duel', async () => (await simple()).privateWay({ format: 'duel', asksMisses: true })],
  ['reverse', async () => (await simple()).privateWay({ format: 'reverse' })],
  ['evil', async () => (await queued()).evilWay()],
  ['daily', async (date) => (await queued()).dailyWay(date)],
  ['practice', async () => (await queued()).practiceWay()],
]);
