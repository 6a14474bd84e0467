import { keyOf, kindOf, lowerCase, type Spelling } from '../languages/letters.js';
import { accept, type Result, refuse } from './result.js';
import { hiddenSpaces, type Round, statusOf, type Turn } from './round.js';
import { MAX_INPUT_UNITS, MAX_SECRET_LENGTH } from './rules.js';
import { cleanText, graphemes } from './text.js';

/** Guesses the whole secret. Right wins, and wrong costs one miss, however often it is tried. */
export function solve(round: Round, answer: string): Result<Round> {
  if (statusOf(round) !== 'playing') return refuse({ code: 'round-over' });
  if (answer.length > MAX_INPUT_UNITS) {
    return refuse({ code: 'secret-too-long', max: MAX_SECRET_LENGTH });
  }
  const text = cleanText(answer);
  const spell = speller(round.setup);
  if (spell(text) === '') return refuse({ code: 'empty-answer' });

  const hit = matches(text, round.setup, spell);
  const turn: Turn = {
    kind: 'solve',
    text,
    spaces: [],
    found: hit ? hiddenSpaces(round) : [],
    hit,
    repeated: round.turns.some((earlier) => earlier.kind === 'solve' && earlier.text === text),
    costsMiss: !hit,
  };
  return accept({ ...round, turns: [...round.turns, turn], lastTurn: turn });
}

function matches(answer: string, setup: Round['setup'], spell: (text: string) => string): boolean {
  const { secret } = setup;
  const same = (a: string, b: string): boolean => spell(a) === spell(b);
  // The capital form of ß is SS, even where ß is a letter of its own.
  const inCapitals = answer === answer.toUpperCase();
  return (
    same(answer, secret) ||
    same(unjoin(answer, setup), unjoin(secret, setup)) ||
    (inCapitals && same(answer, secret.replaceAll('ß', 'ss')))
  );
}

/** Gives the keys of a text's letters and digits, which are all that the comparison looks at. */
function speller(spelling: Spelling): (text: string) => string {
  // Most texts are compared more than once, and outside ASCII that is slow.
  const known = new Map<string, string>();
  return (text) => {
    const keys =
      known.get(text) ??
      graphemes(text)
        .filter((character) => ['letter', 'digit'].includes(kindOf(character)))
        .map((character) => keyOf(character, spelling))
        .join('');
    known.set(text, keys);
    return keys;
  };
}

const JOINED: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ĳ: 'ij' };

/** Writes `œuf` as `oeuf`, as someone without that key would, unless the letter has its own key. */
const unjoin = (text: string, spelling: Spelling): string =>
  lowerCase(text, spelling.lang).replace(/[ßæœþĳ]/g, (letter) =>
    keyOf(letter, spelling) === letter ? letter : (JOINED[letter] ?? letter),
  );
