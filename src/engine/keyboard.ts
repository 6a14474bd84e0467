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

/** Every board of a race starts from the same secret, and so from the same keyboard. */
const unusedKeyboards = new WeakMap<Round['setup'], Keyboard>();

export const isKeyboardInUse = ({ setup }: Round): boolean => unusedKeyboards.has(setup);

function unusedKeyboard({ setup: { game, lang, strictAccents }, keys }: Round): Keyboard {
  const language = LANGUAGES[lang];
  const letters = keys.filter((key): key is string => key !== null && !DIGITS.includes(key));
  const scripts = letters.length > 0 ? [...new Set(letters)].map(scriptOf) : [language?.script];
  // Sorted, because their order in the secret would be a hint.
  const listed = [...new Set(scripts)].filter((script) => script !== undefined).sort();
  const offered = new Set([
    ...listed.flatMap((script) => [...alphabetOf(script, lang)]),
    ...(strictAccents && language && listed.includes(language.script) ? language.accents : []),
    ...(RULES[game].hidesDigits ? DIGITS : []),
  ]);
  return {
    keys: [...offered].map((key) => ({ key, state: 'unused' })),
    needsTyping: strictAccents || scripts.includes(undefined),
  };
}

export function keyboardOf(round: Round): Keyboard {
  const unused = unusedKeyboards.get(round.setup) ?? unusedKeyboard(round);
  unusedKeyboards.set(round.setup, unused);
  const [keys, hidden] = [[...unused.keys], hiddenSpaces(round)];
  for (const { kind, text: key } of round.turns) {
    if (kind !== 'letter') continue;
    const place = keys.findIndex((each) => each.key === key);
    keys[place < 0 ? keys.length : place] = { key, state: stateOf(round, key, hidden) };
  }
  return { keys, needsTyping: unused.needsTyping };
}

function stateOf(round: Round, key: string, hidden: readonly number[]): Key['state'] {
  const turns = turnsWith(round, key);
  if (RULES[round.setup.game].inOrder) return cover(turns, hidden.slice(0, 1)) ? 'miss' : 'unused';
  if (turns.some((turn) => turn.hit)) return 'hit';
  return cover(turns, hidden) ? 'miss' : 'tried';
}
