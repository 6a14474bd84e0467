/** A round is an immutable value: a set-up and the turns so far. The rest is derived from those. */
import { isLanguage } from '../languages/alphabets.js';
import { keyOf } from '../languages/letters.js';
import { accept, type Result, refuse } from './result.js';
import { type Game, isAllowedMisses, isGame, MAX_MISSES, RULES } from './rules.js';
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
  /** The key that uncovers each character, or null for one that is always shown. */
  readonly keys: readonly (string | null)[];
  /** Free repeats are left out, so that a stuck key can't grow a round for ever. */
  readonly turns: readonly Turn[];
  readonly lastTurn: Turn | null;
}

export type Status = 'playing' | 'won' | 'lost';

export function startRound(setup: Setup): Result<Round> {
  const { game, lang = 'en', strictAccents = false } = setup;
  if (!isGame(game)) return refuse({ code: 'unknown-game', name: game });
  if (!isLanguage(lang)) return refuse({ code: 'unknown-language', name: lang });
  const rules = RULES[game];
  const secret = checkSecret(setup.secret, rules);
  if (!secret.ok) return secret;

  const characters = graphemes(secret.value);
  const { misses = rules.misses, spacesAllowed = characters.length } = setup;
  if (!isAllowedMisses(misses)) return refuse({ code: 'bad-misses', max: MAX_MISSES });
  if (!Number.isInteger(spacesAllowed) || spacesAllowed < 1 || spacesAllowed > characters.length) {
    return refuse({ code: 'bad-spaces-allowed', max: characters.length });
  }

  const checked = { game, secret: secret.value, misses, lang, strictAccents, spacesAllowed };
  const keys = characters.map((each) => (isHidden(each, rules) ? keyOf(each, checked) : null));
  return accept({ setup: checked, keys, turns: [], lastTurn: null });
}

export const missesLeft = (round: Round): number =>
  round.setup.misses - round.turns.filter((turn) => turn.costsMiss).length;

// Every look at a round starts from these, several times for each guess. Keeping them for every
// round, in a WeakMap, costs a busy server more in garbage collection than it saves.
let latest: { round: Round; hidden: readonly number[] } | undefined;

export function hiddenSpaces(round: Round): readonly number[] {
  if (latest?.round !== round) latest = { round, hidden: findHidden(round) };
  return latest.hidden;
}

function findHidden({ keys, turns }: Round): number[] {
  const left = keys.slice();
  for (const turn of turns) for (const space of turn.found) left[space] = null;
  const hidden: number[] = [];
  for (let space = 0; space < keys.length; space++) if (left[space] !== null) hidden.push(space);
  return hidden;
}

export function statusOf(round: Round): Status {
  if (hiddenSpaces(round).length === 0) return 'won';
  return missesLeft(round) > 0 ? 'playing' : 'lost';
}

export const turnsWith = (round: Round, key: string): Turn[] =>
  round.turns.filter((turn) => turn.text === key && turn.kind === 'letter');

export const cover = (turns: readonly Turn[], spaces: readonly number[]): boolean =>
  spaces.every((space) => turns.some((turn) => turn.spaces.includes(space)));
