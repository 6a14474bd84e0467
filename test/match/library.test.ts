import { expect, test } from 'vitest';
import { readList } from '../../src/library/lists.js';
import { startMatch } from '../../src/library/match.js';
import { accepted } from '../support/rounds.js';

const SETUP = { format: 'race', players: ['Ann', 'Bo'], entries: [{ text: 'cat', clue: 'Purrs' }] };

const after = (setup, ...moves) =>
  moves.reduce(
    (match, move) => accepted(match.play(move)),
    accepted(startMatch({ ...SETUP, ...setup })),
  );

test('in a race each player sees only their own board and clue', () => {
  const match = after(
    {},
    { kind: 'clue', player: 'Ann' },
    { kind: 'solve', text: 'cat', player: 'Ann' },
  );
  expect(match.view('Ann')).toMatchObject({ board: { status: 'won' }, clue: 'Purrs', turn: null });
  for (const other of ['Bo', 'a stranger', undefined])
    expect(JSON.stringify(match.view(other))).not.toMatch(/cat|Purrs/);
});

test('a duel passes the setting on, and ends when it is told to', () => {
  const round = [
    { kind: 'secret', text: 'owl', player: 'Ann' },
    { kind: 'solve', text: 'owl', player: 'Bo' },
    { kind: 'next' },
  ];
  expect(after({ format: 'duel' }, ...round).view()).toMatchObject({
    phase: 'setting',
    round: 2,
    turn: 'Bo',
  });
  expect(after({ format: 'duel' }, ...round, { kind: 'finish' }).view()).toMatchObject({
    phase: 'finished',
    standings: [
      { name: 'Bo', rank: 1, won: 1 },
      { name: 'Ann', rank: 2, won: 0 },
    ],
  });
});

test.each([
  [{ format: 'reverse' }, 'unknown-format'],
  [{ entries: [] }, 'no-entries'],
  [{ entries: [{ text: 'a' }, { text: '???' }] }, 'nothing-to-guess'],
  [{ players: [] }, 'too-few-seats'],
  [{ players: ['Ann', 'ann'] }, 'name-taken'],
  [{ format: 'solo' }, 'too-many-seats'],
  [{ format: 'duel', misses: 0 }, 'bad-misses'],
  [{ game: 'chess' }, 'unknown-game'],
])('a match with %j is refused', (setup, code) => {
  expect(startMatch({ ...SETUP, ...setup }).refusal.code).toBe(code);
});

test.each([
  [{ kind: 'swap', text: 'dog' }, 'unknown-move'],
  [{ kind: 'guess', text: 'a', player: 'Cy' }, 'no-seat'],
  [{ kind: 'next' }, 'not-now'],
])('the move %j is refused', (move, code) => {
  expect(after({}).play(move).refusal.code).toBe(code);
});

test.each([
  ['???', 'no-words'],
  [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), 'picture'],
])('a list that can’t be used is refused with a code (%#)', async (source, code) => {
  expect(await readList(source)).toEqual({ ok: false, refusal: { code } });
});
