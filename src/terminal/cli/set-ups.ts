/** Turns a command's options into a match's settings and its dealer. */
import { shuffled } from '../../engine/deck.js';
import { randomFor, seededRandom } from '../../engine/random.js';
import { type Game, RULES } from '../../engine/rules.js';
import { locale } from '../../i18n/catalogue.js';
import { usageText } from '../../i18n/text/usage.js';
import { isLanguage } from '../../languages/alphabets.js';
import { addToPass, type Deck, lastPass, listId, nextInRotation } from '../../learning/rotation.js';
import { type Dealer, lackDigits, queueDealer, shuffledDealer } from '../../match/dealers.js';
import type { Settings } from '../../match/settings.js';
import { atLevel, defaultPackId } from '../../words/pack.js';
import type { History } from '../files/history.js';
import { loadPack } from '../files/packs.js';
import { wrongUsage } from '../io/failure.js';
import type { Options } from './options.js';
import type { Context, SetUp } from './set-up.js';

const rulesIn = ({ lang = 'en', misses, 'strict-accents': strictAccents }: Options) => ({
  lang,
  misses,
  strictAccents,
});

/** Undefined if there is nothing to practise. */
export const SET_UPS = {
  duel: async ({ options }) => ({
    settings: { ...rulesIn(options), format: 'duel', game: 'duel', asksMisses: !options.misses },
  }),
  solo: (context) => fromDeck('solo', context),
  spaces: (context) => fromDeck('spaces', context),
  spell: (context) => fromDeck('spell', context),
  async evil({ options, computer }) {
    const settings = { ...rulesIn(options), format: 'solo', game: 'evil' } as const;
    const cards = (await computer.openings(settings.lang)).map((text) => ({ text }));
    return { settings, dealer: shuffledDealer(cards, randomFor(options.seed, Math.random)) };
  },
  async reverse({ options }) {
    // Someone who is asked in a language to think of a word thinks of one in that language.
    const lang = options.lang ?? (isLanguage(locale()) ? locale() : 'en');
    return { settings: { ...rulesIn({ ...options, lang }), format: 'reverse', game: 'duel' } };
  },
  journey: async (context) => (await import('./journey.js')).journeySetUp(context),
  daily: async (context) => (await import('./daily.js')).dailySetUp(context),
} satisfies Record<string, (context: Context) => Promise<SetUp | undefined>>;

export type Way = keyof typeof SET_UPS;

async function fromDeck(game: Game, context: Context): Promise<SetUp | undefined> {
  const { options, history } = context;
  const deck = await deckFor(game, context);
  const settings: Settings = {
    ...rulesIn(options),
    format: options.players ? 'teams' : 'solo',
    game,
    lang: options.lang ?? deck.lang,
    rounds: RULES[game].endsWithDeck ? deck.entries.length : undefined,
    noDigits: lackDigits(deck.entries),
    testingMode: options['testing-mode'],
  };
  if (options.seed !== undefined)
    return { settings, dealer: shuffledDealer(deck.entries, seededRandom(options.seed)) };
  if (!options.practice) return { settings, dealer: rotatingDealer(deck, history) };

  const { cardsToPractise, dueAmong } = await import('../../learning/practice.js');
  const { progressOf } = await import('../../learning/add-up.js');
  const { schedule } = progressOf(history.profile, (await history.readAll()).records);
  const cards =
    options.words || options.pack || options.level
      ? dueAmong(schedule, deck.entries, Date.now())
      : cardsToPractise(schedule, { game, missedIn: game, lang: options.lang, now: Date.now() });
  if (cards.length === 0) return undefined;
  return {
    settings: {
      ...settings,
      format: 'practice',
      rounds: cards.length,
      noDigits: lackDigits(cards),
    },
    dealer: queueDealer(shuffled(cards, Math.random)),
  };
}

function rotatingDealer(deck: Deck, history: History): Dealer {
  let pass = lastPass(history.newestFrom(deck.id));
  return async (match) => {
    const card = nextInRotation(deck, pass, match, Math.random);
    pass = addToPass(pass, card.pass, card.text);
    return card;
  };
}

async function deckFor(game: Game, { options, notify }: Context): Promise<Deck & { lang: string }> {
  const { words, level, clues, lang = 'en' } = options;
  if (words) {
    const { entriesIn } = await import('../files/list-file.js');
    const entries = await entriesIn(words, RULES[game], options, notify);
    return { id: listId(entries), entries, lang };
  }
  const pack = await loadPack(options.pack ?? (clues ? lang : defaultPackId(game, lang)), clues);
  const entries = atLevel(pack, level);
  if (level && entries.length === 0)
    throw wrongUsage(usageText.noneAtLevel({ id: pack.id, level }));
  return { id: pack.id, entries, lang: pack.lang };
}
