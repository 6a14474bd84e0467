import type { Spelling } from '../languages/alphabets.js';
import { keyOf, lowerCase, withoutDigraphs } from '../languages/letters.js';
import { marksAgree, withTonesLast } from '../languages/marks.js';
import { lettersIn } from '../languages/syllables.js';
import { accept, type Result, refuse } from './result.js';
import { hiddenSpaces, type Round, spellingOf, statusOf, type Turn } from './round.js';
import { MAX_INPUT_UNITS, MAX_SECRET_LENGTH } from './rules.js';
import { isHidden } from './secret.js';
import { cleanText, graphemes } from './text.js';

/** Guesses the whole secret. Right wins, and wrong costs one miss, however often it is tried. */
export function solve(round: Round, answer: string): Result<Round> {
  if (statusOf(round) !== 'playing') return refuse({ code: 'round-over' });
  if (answer.length > MAX_INPUT_UNITS) {
    return refuse({ code: 'secret-too-long', max: MAX_SECRET_LENGTH });
  }
  const text = cleanText(answer);
  const spelling = spellingOf(round);
  if (!graphemes(text).some((character) => isCompared(character, spelling)))
    return refuse({ code: 'empty-answer' });

  const hit = matches(text, round.setup.secret, spelling);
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

function matches(answer: string, secret: string, spelling: Spelling): boolean {
  const read = reader(spelling);
  function same(one: string, other: string): boolean {
    const [a, b] = [read(one), read(other)];
    return (
      a.keys === b.keys &&
      (spelling.letterRules === 1 || marksAgree(a.letters, b.letters, spelling))
    );
  }
  // The capital form of ß is SS, even where ß is a letter of its own.
  const inCapitals = answer === answer.toUpperCase();
  return (
    same(answer, secret) ||
    same(unjoin(answer, spelling), unjoin(secret, spelling)) ||
    (inCapitals && same(answer, secret.replaceAll('ß', 'ss')))
  );
}

const isCompared = (character: string, spelling: Spelling): boolean =>
  isHidden(character, { hidesDigits: true }, spelling);

/** Gives a text's letters and digits, which are all that the comparison looks at, and their keys. */
function reader(spelling: Spelling): (text: string) => { letters: string[]; keys: string } {
  // Most texts are compared more than once, and outside ASCII that is slow.
  const known = new Map<string, { letters: string[]; keys: string }>();
  function read(text: string) {
    const letters = graphemes(withTonesLast(withoutDigraphs(text, spelling), spelling))
      .filter((character) => isCompared(character, spelling))
      .flatMap((character) => lettersIn(character, spelling));
    const reading = { letters, keys: letters.map((letter) => keyOf(letter, spelling)).join('') };
    known.set(text, reading);
    return reading;
  }
  return (text) => known.get(text) ?? read(text);
}

const JOINED: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ĳ: 'ij' };

/** Writes `œuf` as `oeuf`, as someone without that key would, unless the letter has its own key. */
const unjoin = (text: string, spelling: Spelling): string =>
  lowerCase(text, spelling.lang).replace(/[ßæœþĳ]/g, (letter) =>
    keyOf(letter, spelling) === letter ? letter : (JOINED[letter] ?? letter),
  );
