/** Turns the options into a dealer: which words, and in what order. */

import { randomFor, seededRandom } from '../../engine/random.js';
import { type Game, RULES } from '../../engine/rules.js';
import { type Deck, listId, rotatingDealer } from '../../learning/rotation.js';
import { PACK_TEXT } from '../../messages/progress.js';
import { type Dealer, shuffledDealer } from '../../play/dealer.js';
import { atLevel, defaultPackId } from '../../words/pack.js';
import type { History } from '../files/history.js';
import { loadPack } from '../files/packs.js';
import { wrongUsage } from '../io/failure.js';
import { loadComputer } from './computer.js';
import type { Options } from './options.js';

type Notify = (message: string) => void;

/** The dealer is missing when there is nothing to practise. */
export async function dealerFor(
  game: Game,
  options: Options,
  history: History,
  notify: Notify,
): Promise<{ dealer: Dealer | undefined; lang: string }> {
  if (RULES[game].secretChanges) {
    const { lang = 'en', seed } = options;
    const words = await (await loadComputer(options)).openings(lang);
    return {
      lang,
      dealer: shuffledDealer(
        words.map((text) => ({ text })),
        randomFor(seed, Math.random),
      ),
    };
  }
  const deck = await deckFor(game, options, notify);
  const lang = options.lang ?? deck.lang;
  if (options.seed !== undefined)
    return { lang, dealer: shuffledDealer(deck.entries, seededRandom(options.seed)) };
  if (!options.practice)
    return { lang, dealer: rotatingDealer(deck, history.newestFrom(deck.id), Math.random) };

  const { lostWords, practiceDealer } = await import('../../learning/practice.js');
  const entries = options.words || options.pack || options.level ? deck.entries : undefined;
  const lost = lostWords(history.readAll().records, { game, lang: options.lang, entries });
  return { lang, dealer: lost.length > 0 ? practiceDealer(lost, Math.random) : undefined };
}

async function deckFor(
  game: Game,
  options: Options,
  notify: Notify,
): Promise<Deck & { lang: string }> {
  const { words, level, lang = 'en' } = options;
  if (words) {
    const entries = await (await import('../files/list-file.js')).entriesIn(
      words,
      RULES[game],
      notify,
    );
    return { id: listId(entries), entries, lang };
  }
  const pack = loadPack(options.pack ?? defaultPackId(game, lang));
  const entries = atLevel(pack, level);
  if (level && entries.length === 0) throw wrongUsage(PACK_TEXT.noneAtLevel(pack.id, level));
  return { id: pack.id, entries, lang: pack.lang };
}
