/** The keys to offer. They depend on the secret's scripts alone, so they give nothing else away. */
import { alphabetOf, LANGUAGES, scriptOf } from '../languages/alphabets.js';
import { cover, hiddenSpaces, type Round, turnsWith } from './round.js';
import { RULES } from './rules.js';

export interface Key {
  readonly key: string;
  /** `tried` is for `spaces`: it has only missed so far, but may be somewhere else. */
  readonly state: 'unused' | 'hit' | 'miss' | 'tried';
}

export interface Keyboard {
  readonly keys: readonly Key[];
  /** There are too many letters to list, as in Chinese or with strict accents: offer typing too. */
  readonly needsTyping: boolean;
}

export const DIGITS = [...'0123456789'];

/** The script of each letter on offer. */
export const scriptsOn = ({ keys }: Keyboard): (string | undefined)[] =>
  keys.filter(({ key }) => !DIGITS.includes(key)).map(({ key }) => scriptOf(key));

export function keyboardOf(round: Round): Keyboard {
  const { game, lang, strictAccents } = round.setup;
  const language = LANGUAGES[lang];
  const letters = round.keys.filter((key): key is string => key !== null && !DIGITS.includes(key));
  const scripts = letters.length > 0 ? [...new Set(letters)].map(scriptOf) : [language?.script];
  // Sorted, because their order in the secret would be a hint.
  const listed = [...new Set(scripts)].filter((script) => script !== undefined).sort();
  const offered = new Set<string>();
  const offer = (keys: Iterable<string>): void => {
    for (const key of keys) offered.add(key);
  };
  for (const script of listed) offer(alphabetOf(script, lang));
  if (strictAccents && language && listed.includes(language.script)) offer(language.accents);
  if (RULES[game].hidesDigits) offer(DIGITS);
  offer(round.turns.filter((turn) => turn.kind === 'letter').map((turn) => turn.text));
  const hidden = hiddenSpaces(round);
  const used = new Set(round.turns.map((turn) => turn.text));
  return {
    keys: [...offered].map((key) => ({
      key,
      state: used.has(key) ? stateOf(round, key, hidden) : 'unused',
    })),
    needsTyping: strictAccents || scripts.includes(undefined),
  };
}

function stateOf(round: Round, key: string, hidden: readonly number[]): Key['state'] {
  const turns = turnsWith(round, key);
  if (turns.length === 0) return 'unused';
  if (RULES[round.setup.game].inOrder) return cover(turns, hidden.slice(0, 1)) ? 'miss' : 'unused';
  if (turns.some((turn) => turn.hit)) return 'hit';
  return cover(turns, hidden) ? 'miss' : 'tried';
}
