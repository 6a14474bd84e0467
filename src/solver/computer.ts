/** The computer player, as a game uses it. Load this on demand. */
import type { Attempt, Hint } from '../engine/advice.js';

import type { Random } from '../engine/deck.js';
import { languageOn } from '../engine/keyboard.js';
import type { View } from '../engine/view.js';
import { type EvilHost, evilHost } from './evil-host.js';
import { hintFor } from './hint.js';
import { type ReviewedTurn, review } from './review.js';
import { evilWords, guesserOf, type LoadPack } from './vocabulary.js';

/** It may be in this thread or in a worker. */
export interface Computer {
  hint(view: View): Promise<Hint | null>;
  review(finished: View): Promise<ReviewedTurn[]>;
  /** Words for the evil host to start from. */
  openings(lang: string): Promise<string[]>;
  /** The word that the evil host turns to, which is none of those to `avoid`. */
  dodge(view: View, attempt: Attempt, avoid: readonly string[]): Promise<string | null>;
}

function once<Value>(make: (name: string) => Value): (name: string) => Value {
  const made = new Map<string, Value>();
  return (name) => made.get(name) ?? (made.set(name, make(name)).get(name) as Value);
}

export function createComputer(loadPack: LoadPack, random: Random): Computer {
  const guesser = once((lang) => guesserOf(lang, loadPack));
  const openings = once((lang) => evilWords(lang, loadPack));
  const hosts = new Map<string, EvilHost>();

  return {
    hint: async (view) => hintFor(await guesser(languageOn(view)), view),
    review: async (view) => review(await guesser(languageOn(view)), view),
    openings,
    async dodge(view, attempt, avoid) {
      const name = `${view.lang} ${view.strictAccents}`;
      const host = hosts.get(name) ?? evilHost(await openings(view.lang), view);
      hosts.set(name, host);
      return host(view, attempt, random, avoid);
    },
  };
}
