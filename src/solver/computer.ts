/** The computer player, as a game uses it. Load this on demand. */
import type { Attempt, Hint } from '../engine/advice.js';

import type { Random } from '../engine/deck.js';
import { scriptsOn } from '../engine/keyboard.js';
import type { View } from '../engine/view.js';
import { LANGUAGES, scriptOfLanguage } from '../languages/alphabets.js';
import { type EvilHost, evilHost } from './evil-host.js';
import { type Guesser, guesserFor } from './guesser.js';
import { hintFor } from './hint.js';
import { type ReviewedTurn, review } from './review.js';

/** It may be in this thread or in a worker. */
export interface Computer {
  hint(view: View): Promise<Hint | null>;
  review(finished: View): Promise<ReviewedTurn[]>;
  /** Words for the evil host to start from. */
  openings(lang: string): Promise<string[]>;
  /** The word that the evil host turns to, which is none of those to `avoid`. */
  dodge(view: View, attempt: Attempt, avoid: readonly string[]): Promise<string | null>;
}

type Pack = { readonly entries: readonly { readonly text: string }[] };
type LoadPack = (id: string) => Pack | Promise<Pack>;

/** SCOWL's two commonest levels have at least this weight. */
const COMMON = 5;
const EVIL_WORD = /^\p{L}{4,7}$/u;

export async function dictionaryOf(
  lang: string,
  loadPack: LoadPack,
): Promise<readonly (readonly [string, number])[]> {
  if (lang === 'en') return (await import('./english.js')).ENGLISH;
  return (await loadPack(lang)).entries.map(({ text }) => [text, COMMON]);
}

/** The round's own language, unless the secret is in another's script. */
export function languageFor(view: View): string {
  const [{ lang }, scripts] = [view, scriptsOn(view)];
  return (
    [lang, ...Object.keys(LANGUAGES)].find((code) => scripts.includes(scriptOfLanguage(code))) ??
    lang
  );
}

function once<Value>(make: (name: string) => Value): (name: string) => Value {
  const made = new Map<string, Value>();
  return (name) => made.get(name) ?? (made.set(name, make(name)).get(name) as Value);
}

export function createComputer(loadPack: LoadPack, random: Random): Computer {
  const guesser = once(
    async (lang): Promise<Guesser> => guesserFor(await dictionaryOf(lang, loadPack)),
  );
  const openings = once(async (lang) =>
    (await dictionaryOf(lang, loadPack))
      .filter(([word, weight]) => weight >= COMMON && EVIL_WORD.test(word))
      .map(([word]) => word),
  );
  const hosts = new Map<string, EvilHost>();

  return {
    hint: async (view) => hintFor(await guesser(languageFor(view)), view),
    review: async (view) => review(await guesser(languageFor(view)), view),
    openings,
    async dodge(view, attempt, avoid) {
      const name = `${view.lang} ${view.strictAccents}`;
      const host = hosts.get(name) ?? evilHost(await openings(view.lang), view);
      hosts.set(name, host);
      return host(view, attempt, random, avoid);
    },
  };
}
