import { alphabetOf, type Spelling, scriptOf } from '../languages/alphabets.js';
import { keysOf, kindOf, withoutDigraphs } from '../languages/letters.js';
import type { Hint } from './advice.js';
import { DIGITS, scriptsIn } from './keyboard.js';
import { accept, type Result, refuse } from './result.js';
import {
  cover,
  hasKey,
  hiddenSpaces,
  keysLeft,
  type Round,
  spellingOf,
  statusOf,
  type Turn,
  turnsWith,
} from './round.js';
import { type Game, MAX_INPUT_UNITS, RULES } from './rules.js';
import { isHidden } from './secret.js';
import { graphemes } from './text.js';

/** Plays one letter. `spaces` count from 0, and only the game of that name reads them. */
export function guess(round: Round, letter: string, spaces: readonly number[] = []): Result<Round> {
  if (statusOf(round) !== 'playing') return refuse({ code: 'round-over' });
  const key = readKey(spellingOf(round), letter, scriptsIn(round));
  if (!key.ok) return key;
  const checked = readSpaces(round, spaces);
  if (!checked.ok) return checked;

  const nothingNew = cover(turnsWith(round, key.value), checked.value);
  const found = checked.value.filter((space) => hasKey(round.keys[space], key.value));
  const hit = found.length > 0;
  const left = hit ? keysLeft(round) : [];
  const turn: Turn = {
    kind: 'letter',
    text: key.value,
    spaces: checked.value,
    found,
    hit,
    repeated: hit ? !found.some((space) => hasKey(left[space], key.value)) : nothingNew,
    costsMiss: !hit && (!nothingNew || RULES[round.setup.game].repeatedMissCosts),
  };
  const turns = nothingNew && !turn.costsMiss ? round.turns : [...round.turns, turn];
  return accept({ ...round, turns, lastTurn: turn });
}

/** The key that some input stands for, if it is one letter of those scripts or a digit that this round could hide. */
export function readKey(
  setup: Spelling & { readonly game: Game },
  input: string,
  scripts: readonly string[],
): Result<string> {
  if (input.length > MAX_INPUT_UNITS) return refuse({ code: 'many-characters' });
  const [character, ...others] = graphemes(withoutDigraphs(input.trim(), setup).normalize('NFC'));
  if (character === undefined) return refuse({ code: 'empty-guess' });
  if (others.length > 0) return refuse({ code: 'many-characters' });
  if (!isHidden(character, RULES[setup.game], setup))
    return refuse({ code: kindOf(character) === 'digit' ? 'digit-not-hidden' : 'not-a-letter' });

  const keys = keysOf(character, setup);
  const [[key = ''], [script]] = [keys, scripts];
  const isAtHome = scripts.includes(scriptOf(key)) || DIGITS.includes(key);
  if (script && !isAtHome && setup.letterRules !== 1)
    return refuse({
      code: 'other-script',
      script,
      keys: alphabetOf(script, setup).keys.slice(0, 3),
    });
  return keys.length > 1 ? refuse({ code: 'many-letters', keys: [...new Set(keys)] }) : accept(key);
}

/** In a game that is played in order, the guess that is right. */
export function nextInOrder(round: Round): Hint {
  const [key = ''] = keysLeft(round).find(Boolean)?.split(' ') ?? [];
  return { key, spaces: [], chance: 1, fitting: 1, hits: 1 };
}

// Shared, because a server keeps every turn of every board.
const spacesByLength: (readonly number[])[] = [];

function allSpaces(length: number): readonly number[] {
  spacesByLength[length] ??= Array.from({ length }, (_, space) => space);
  return spacesByLength[length];
}

function readSpaces(round: Round, spaces: readonly number[]): Result<readonly number[]> {
  const { setup, keys } = round;
  if (RULES[setup.game].inOrder) return accept(hiddenSpaces(round).slice(0, 1));
  if (!RULES[setup.game].positional) return accept(allSpaces(keys.length));
  const distinct = [...new Set(spaces)].sort((a, b) => a - b);
  if (distinct.length === 0) return refuse({ code: 'no-spaces', max: keys.length - 1 });
  if (!distinct.every((space) => Number.isInteger(space) && space >= 0 && space < keys.length)) {
    return refuse({ code: 'space-outside', max: keys.length - 1 });
  }
  return distinct.length > setup.spacesAllowed
    ? refuse({ code: 'too-many-spaces', max: setup.spacesAllowed })
    : accept(distinct);
}
