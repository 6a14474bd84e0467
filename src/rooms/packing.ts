/** Standings and boards as they are sent. With their fields' names, they would be most of a room's traffic. */
import type { Key } from '../engine/keyboard.js';
import type { Turn } from '../engine/round.js';
import { cellsOf, type Shown, type View } from '../engine/view.js';
import type { Standing } from '../match/results.js';

const STANDING_FIELDS = [
  'id',
  'name',
  'here',
  'rank',
  'status',
  'filled',
  'credited',
  'won',
  'misses',
  'ms',
  'score',
  'hinted',
] as const satisfies readonly (keyof Standing)[];

export const packStanding = (standing: Standing): unknown[] =>
  STANDING_FIELDS.map((field) => standing[field]);

export const unpackStanding = (row: readonly unknown[]): Standing =>
  Object.fromEntries(STANDING_FIELDS.map((field, index) => [field, row[index]])) as Pick<
    Standing,
    (typeof STANDING_FIELDS)[number]
  >;

const KINDS: readonly Turn['kind'][] = ['letter', 'solve'];
const STATES: readonly Key['state'][] = ['unused', 'hit', 'miss', 'tried'];

/** Its spaces are null if it checked them all, and its last part is a digit for each of four facts. */
type PackedTurn = [
  text: string,
  spaces: readonly number[] | null,
  found: readonly number[],
  string,
];

export interface PackedBoard extends Omit<View, 'board' | 'keys' | 'turns' | 'lastTurn'> {
  readonly cells: readonly Shown[];
  /** With a space between each, and a digit for each one's state. */
  readonly keys: string;
  readonly states: string;
  readonly turns: readonly PackedTurn[];
  readonly lastTurn: PackedTurn | null;
}

export function packBoard(view: View): PackedBoard {
  const packTurn = ({ kind, text, spaces, found, hit, repeated, costsMiss }: Turn): PackedTurn => [
    text,
    spaces.length === view.board.length ? null : spaces,
    found,
    `${KINDS.indexOf(kind)}${Number(hit)}${Number(repeated)}${Number(costsMiss)}`,
  ];
  const { game, lang, strictAccents, status, missesAllowed, missesLeft, spacesAllowed } = view;
  const { keys, needsTyping, score, secret, letterRules } = view;
  return {
    game,
    lang,
    strictAccents,
    letterRules,
    status,
    missesAllowed,
    missesLeft,
    spacesAllowed,
    needsTyping,
    score,
    secret,
    cells: view.board.map(({ text, letters }) => letters ?? text),
    keys: keys.map(({ key }) => key).join(' '),
    states: keys.map(({ state }) => STATES.indexOf(state)).join(''),
    turns: view.turns.map(packTurn),
    lastTurn: view.lastTurn && packTurn(view.lastTurn),
  };
}

export function unpackBoard({ cells, keys, states, ...rest }: PackedBoard): View {
  const unpackTurn = ([
    text,
    spaces,
    found,
    [kind, hit, repeated, costsMiss],
  ]: PackedTurn): Turn => ({
    kind: KINDS[Number(kind)] ?? 'letter',
    text,
    spaces: spaces ?? [...cells.keys()],
    found,
    hit: hit === '1',
    repeated: repeated === '1',
    costsMiss: costsMiss === '1',
  });
  const turns = rest.turns.map(unpackTurn);
  return {
    ...rest,
    board: cellsOf(cells, turns),
    keys: keys
      .split(' ')
      .filter(Boolean)
      .map((key, place) => ({ key, state: STATES[Number(states[place])] ?? 'unused' })),
    turns,
    lastTurn: rest.lastTurn && unpackTurn(rest.lastTurn),
  };
}
