/** The computer player itself. Load this on demand. */

import type { Random } from '../../engine/deck.js';
import { scriptsOn } from '../../engine/keyboard.js';
import type { View } from '../../engine/view.js';
import { LANGUAGES } from '../../languages/alphabets.js';
import { type EvilHost, evilHost } from '../../solver/evil-host.js';
import { type Guesser, guesserFor } from '../../solver/guesser.js';
import { hintFor } from '../../solver/hint.js';
import { review } from '../../solver/review.js';
import type { Pack } from '../../words/pack.js';
import type { Computer } from './computer.js';

type LoadPack = (id: string) => Pack | Promise<Pack>;

/** SCOWL's two commonest levels have at least this weight. */
const COMMON = 5;
const EVIL_WORD = /^\p{L}{4,7}$/u;

export async function dictionaryOf(
  lang: string,
  loadPack: LoadPack,
): Promise<readonly (readonly [string, number])[]> {
  if (lang === 'en') return (await import('../../solver/english.js')).ENGLISH;
  return (await loadPack(lang)).entries.map(({ text }) => [text, COMMON]);
}

/** The round's own language, unless the secret is in another's script. */
export function languageFor(view: View): string {
  const [{ lang }, scripts] = [view, scriptsOn(view)];
  return (
    [lang, ...Object.keys(LANGUAGES)].find((code) => scripts.includes(LANGUAGES[code]?.script)) ??
    lang
  );
}

function once<Value>(make: (name: string) => Value): (name: string) => Value {
  const made = new Map<string, Value>();
  return (name) => made.get(name) ?? (made.set(name, make(name)).get(name) as Value);
}

export function localComputer(loadPack: LoadPack, random: Random): Computer {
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
    async dodge(view, move, avoid) {
      const name = `${view.lang} ${view.strictAccents}`;
      const host = hosts.get(name) ?? evilHost(await openings(view.lang), view);
      hosts.set(name, host);
      return host(view, move, random, avoid);
    },
  };
}
