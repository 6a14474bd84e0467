/** A round is an immutable value: a set-up and the turns so far. The rest is derived from those. */
import { isLanguage, type Spelling } from '../languages/alphabets.js';
import { keysOf, withoutDigraphs } from '../languages/letters.js';
import { accept, type Result, refuse } from './result.js';
import { type Game, isAllowedMisses, isGame, MAX_INPUT_UNITS, MAX_MISSES, RULES } from './rules.js';
import { checkSecret, isHidden } from './secret.js';
import { graphemes } from './text.js';

export interface Setup {
  readonly game: Game;
  readonly secret: string;
  /** 1 to 99. By default 8, or 20 in `spaces`. */
  readonly misses?: number | undefined;
  /** Decides which letters are the same. By default `en`. */
  readonly lang?: string | undefined;
  /** Makes each accented letter a guess of its own. */
  readonly strictAccents?: boolean | undefined;
  /** In `spaces`, how many spaces a guess may check. By default all of them. */
  readonly spacesAllowed?: number | undefined;
  /** 1 plays a round that release 1.0.0 stored by that release's letter rules. By default 2. */
  readonly letterRules?: 1 | 2 | undefined;
}

type CheckedSetup = { readonly [Field in keyof Setup]-?: NonNullable<Setup[Field]> };

export interface Turn {
  readonly kind: 'letter' | 'solve';
  /** The key that was guessed, or the whole answer. */
  readonly text: string;
  /** The spaces that were checked. */
  readonly spaces: readonly number[];
  /** Those of them that hold the letter. */
  readonly found: readonly number[];
  readonly hit: boolean;
  /** Whether earlier turns had given this result already. */
  readonly repeated: boolean;
  readonly costsMiss: boolean;
}

/** It holds the secret, so show players its view instead. It survives a trip through JSON. */
export interface Round {
  readonly setup: CheckedSetup;
  /** The key that uncovers each character, or null for one that is always shown. A syllable has several, with a space between them. */
  readonly keys: readonly (string | null)[];
  /** Free repeats are left out, so that a stuck key can't grow a round for ever. */
  readonly turns: readonly Turn[];
  readonly lastTurn: Turn | null;
}

export type Status = 'playing' | 'won' | 'lost';

export function startRound(setup: Setup): Result<Round> {
  const { game, lang = 'en', strictAccents = false, letterRules = 2 } = setup;
  if (!isGame(game)) return refuse({ code: 'unknown-game', name: game });
  if (!isLanguage(lang)) return refuse({ code: 'unknown-language', name: lang });
  const rules = RULES[game];
  const secret = checkSecret(
    withoutDigraphs(setup.secret.slice(0, MAX_INPUT_UNITS + 1), setup),
    rules,
  );
  if (!secret.ok) return secret;

  const characters = graphemes(secret.value);
  const { misses = rules.misses, spacesAllowed = characters.length } = setup;
  if (!isAllowedMisses(misses)) return refuse({ code: 'bad-misses', max: MAX_MISSES });
  if (!Number.isInteger(spacesAllowed) || spacesAllowed < 1 || spacesAllowed > characters.length) {
    return refuse({ code: 'bad-spaces-allowed', max: characters.length });
  }

  const checked = {
    game,
    secret: secret.value,
    misses,
    lang,
    strictAccents,
    spacesAllowed,
    letterRules,
  };
  const keys = characters.map((each) =>
    isHidden(each, rules, checked) ? keysOf(each, checked).join(' ') : null,
  );
  return accept({ setup: checked, keys, turns: [], lastTurn: null });
}

/** A round that a program stored with release 1.0.0 doesn't say which letter rules it has. */
export const spellingOf = ({ setup }: Round): Round['setup'] & Spelling =>
  setup.letterRules ? setup : { ...setup, letterRules: 1 };

export const missesLeft = (round: Round): number =>
  round.setup.misses - round.turns.filter((turn) => turn.costsMiss).length;

// Every look at a round starts from these, several times for each guess. Keeping them for every
// round, in a WeakMap, costs a busy server more in garbage collection than it saves.
let latest: { round: Round; hidden: readonly number[] } | undefined;

export function hiddenSpaces(round: Round): readonly number[] {
  if (latest?.round !== round) latest = { round, hidden: findHidden(round) };
  return latest.hidden;
}

function findHidden(round: Round): number[] {
  const left = keysLeft(round);
  const hidden: number[] = [];
  for (let space = 0; space < left.length; space++) if (left[space]) hidden.push(space);
  return hidden;
}

/** The round's keys, without those that have been found. */
export function keysLeft({ keys, turns }: Round): (string | null)[] {
  const left = keys.slice();
  for (const { kind, text, found } of turns) {
    for (const space of found) {
      const isWhole = kind === 'solve' || left[space] === text;
      left[space] = isWhole ? null : without(left[space], text);
    }
  }
  return left;
}

const without = (keys: string | null | undefined, found: string): string | null =>
  keys
    ?.split(' ')
    .filter((key) => key !== found)
    .join(' ') || null;

/** Whether one space's keys include this one. */
export const hasKey = (keys: string | null | undefined, key: string): boolean =>
  keys === key || (keys?.includes(' ') === true && keys.split(' ').includes(key));

export function statusOf(round: Round): Status {
  if (hiddenSpaces(round).length === 0) return 'won';
  return missesLeft(round) > 0 ? 'playing' : 'lost';
}

export const turnsWith = (round: Round, key: string): Turn[] =>
  round.turns.filter((turn) => turn.text === key && turn.kind === 'letter');

export const cover = (turns: readonly Turn[], spaces: readonly number[]): boolean =>
  spaces.every((space) => turns.some((turn) => turn.spaces.includes(space)));
