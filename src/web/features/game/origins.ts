/** The games that the home screen offers, each as a way to plan a session. */

import { shuffled } from '../../../engine/deck.js';
import type { Game } from '../../../engine/rules.js';
import { dailyDeck, dailyEntry, dailyPackId } from '../../../learning/daily.js';
import { lostWords } from '../../../learning/practice.js';
import { rotatingDealer } from '../../../learning/rotation.js';
import { GAME_TEXT } from '../../../messages/games.js';
import { HOME_TEXT } from '../../../messages/web.js';
import type { Plan } from '../../../play/session.js';
import type { Entry } from '../../../words/entry.js';
import { atLevel, defaultPackId } from '../../../words/pack.js';
import { loadPack } from '../../../words/pack-files.js';
import { computer } from '../../services/computer.js';
import { packTitle } from '../../services/packs.js';
import { loadPreferences } from '../../storage/preferences.js';
import { loadRounds } from '../../storage/rounds.js';

export interface Origin {
  /** Where its session is stored. */
  readonly slot: string;
  /** A stored session is resumed only if it came from the same source. */
  readonly source: string;
  /** Undefined if there is nothing to play. */
  plan(): Promise<Plan | undefined>;
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function chosenPackId(game: Game): string {
  const { pack, lang } = loadPreferences();
  return pack ?? defaultPackId(game, lang);
}

function fromPack(game: Game): Origin {
  const { level, lang, misses, strictAccents } = loadPreferences();
  const id = chosenPackId(game);
  const settings = { game, lang, misses, strictAccents };
  return {
    slot: game,
    source: JSON.stringify([id, level, settings]),
    async plan() {
      const entries = atLevel(await loadPack(id), level);
      const dealer = rotatingDealer({ id, entries }, loadRounds().toReversed(), Math.random);
      return {
        kind: 'pack',
        title: packTitle(id),
        settings,
        queue: entries.map(() => dealer.next()),
      };
    },
  };
}

function duel(): Origin {
  const { lang, strictAccents } = loadPreferences();
  const settings = { game: 'duel', lang, strictAccents } as const;
  const plan: Plan = { kind: 'duel', title: GAME_TEXT.duel.title, settings, queue: [] };
  return { slot: 'duel', source: JSON.stringify(settings), plan: async () => plan };
}

const EVIL_ROUNDS = 50;

function evil(): Origin {
  const { lang, misses, strictAccents } = loadPreferences();
  const settings = { game: 'evil', lang, misses, strictAccents } as const;
  return {
    slot: 'evil',
    source: JSON.stringify(settings),
    async plan() {
      const words = shuffled(await computer.openings(lang), Math.random).slice(0, EVIL_ROUNDS);
      return {
        kind: 'evil',
        title: GAME_TEXT.evil.title,
        settings,
        queue: words.map((text) => ({ text })),
      };
    },
  };
}

function daily(): Origin {
  const date = today();
  return {
    slot: 'daily',
    source: date,
    async plan() {
      const entry = dailyEntry(date, (await loadPack(dailyPackId(date))).entries);
      const queue = [{ ...entry, deck: dailyDeck(date) }];
      return {
        kind: 'daily',
        title: HOME_TEXT.daily,
        settings: { game: 'solo', lang: 'en' },
        queue,
      };
    },
  };
}

export const wordsToPractise = (): Entry[] =>
  lostWords(
    loadRounds().map((record) => ({ ...record, game: 'solo' })),
    { game: 'solo' },
  );

function practice(): Origin {
  const { misses, strictAccents } = loadPreferences();
  const settings = { game: 'solo', lang: 'en', misses, strictAccents, practice: true } as const;
  return {
    slot: 'practice',
    source: JSON.stringify(settings),
    async plan() {
      const queue = shuffled(wordsToPractise(), Math.random);
      return queue.length > 0
        ? { kind: 'practice', title: HOME_TEXT.practice, settings, queue }
        : undefined;
    },
  };
}

export const ORIGINS = new Map<string, () => Origin>([
  ['solo', () => fromPack('solo')],
  ['spaces', () => fromPack('spaces')],
  ['duel', duel],
  ['evil', evil],
  ['daily', daily],
  ['practice', practice],
]);
