/** What a way to play on this device is, and the set-ups that several of them share. */
import { shuffled } from '../../../engine/deck.js';
import { type Game, RULES } from '../../../engine/rules.js';
import type { Card } from '../../../match/actions.js';
import { lackDigits } from '../../../match/dealers.js';
import type { Settings } from '../../../match/settings.js';
import type { Level } from '../../../words/entry.js';
import { atLevel } from '../../../words/pack.js';
import { loadPack } from '../../../words/pack-files.js';
import type { SetUp, Slot } from '../../storage/matches.js';
import { preferences } from '../../storage/preferences.js';

export interface Way {
  readonly slot: Slot;
  /** Its route, if Play on Home should lead back to it. */
  readonly route?: string;
  /** Undefined if there is nothing to play. */
  setUp(): Promise<SetUp | undefined>;
  /** Whether a stored match is still what the player would get by starting a new one. */
  isCurrent(stored: SetUp): boolean;
}

export const chosenRules = () => {
  const { lang, misses, strictAccents } = preferences();
  return { lang, misses, strictAccents };
};

function rulesOf({ game, lang, misses, asksMisses, strictAccents = false }: Settings): string {
  return [lang, asksMisses || (misses ?? RULES[game].misses), strictAccents].join();
}

export const hasChosenRules = ({ settings }: SetUp): boolean =>
  rulesOf(settings) === rulesOf({ ...settings, ...chosenRules() });

export const inQueue = (settings: Settings, cards: readonly Card[]): SetUp => ({
  settings: { ...settings, rounds: cards.length, noDigits: lackDigits(cards) },
  queue: shuffled(cards, Math.random),
});

/** By the rules that the player has chosen. */
export async function fromPack(game: Game, pack: string, level?: Level): Promise<SetUp> {
  const entries = atLevel(await loadPack(pack), level);
  const deck = { rounds: entries.length, noDigits: lackDigits(entries) };
  return { settings: { ...chosenRules(), ...deck, format: 'solo', game }, pack, level };
}
