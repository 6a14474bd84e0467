/** The keys to offer. They depend on the secret's scripts alone, so they give nothing else away. */
import {
  alphabetOf,
  directionOf,
  LANGUAGES,
  type Spelling,
  scriptOf,
  scriptOfLanguage,
} from '../languages/alphabets.js';
import { cover, hiddenSpaces, type Round, spellingOf, turnsWith } from './round.js';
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

/** Sorted, because their order in a secret would be a hint. */
function scriptsOf(keys: readonly (string | null)[]): string[] {
  const scripts = new Set<string>();
  for (const key of keys) if (key !== null && key > '9') scripts.add(scriptOf(key));
  return [...scripts].sort();
}

export const scriptsOn = ({ keys }: Keyboard): string[] => scriptsOf(keys.map(({ key }) => key));

/** A board that mixes directions runs from the left. */
export function directionOn(view: Keyboard): 'ltr' | 'rtl' {
  const directions = scriptsOn(view).map(directionOf);
  return directions.includes('ltr') ? 'ltr' : (directions[0] ?? 'ltr');
}

/** The round's own language, unless the secret is in another's script. */
export function languageOn(view: Keyboard & Pick<Spelling, 'lang'>): string {
  const scripts = scriptsOn(view);
  const isOnOffer = (lang: string): boolean => scripts.includes(scriptOfLanguage(lang));
  return [view.lang, ...Object.keys(LANGUAGES)].find(isOnOffer) ?? view.lang;
}

/** The secret's scripts, or the language's if it has only digits. */
export function scriptsIn({ setup, keys }: Round): string[] {
  const scripts = scriptsOf(keys);
  return scripts.length > 0 ? scripts : [scriptOfLanguage(setup.lang)];
}

/** Every board of a race starts from the same secret, and so from the same keyboard. */
const unusedKeyboards = new WeakMap<Round['setup'], Keyboard>();

export const isKeyboardInUse = ({ setup }: Round): boolean => unusedKeyboards.has(setup);

function unusedKeyboard(round: Round): Keyboard {
  const { game, strictAccents } = round.setup;
  const alphabets = scriptsIn(round).map((script) => alphabetOf(script, spellingOf(round)));
  const offered = new Set([
    ...alphabets.flatMap(({ keys }) => keys),
    ...alphabets.flatMap(({ accents }) => (strictAccents ? accents : [])),
    ...(RULES[game].hidesDigits ? DIGITS : []),
  ]);
  return {
    keys: [...offered].map((key) => ({ key, state: 'unused' })),
    needsTyping: alphabets.some(
      ({ keys, hasAccents }) => keys.length === 0 || (strictAccents && hasAccents),
    ),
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
  if (RULES[round.setup.game].inOrder) {
    const here = turns.find(({ spaces }) => spaces[0] === hidden[0]);
    return here ? (here.hit ? 'hit' : 'miss') : 'unused';
  }
  if (turns.some((turn) => turn.hit)) return 'hit';
  return cover(turns, hidden) ? 'miss' : 'tried';
}
