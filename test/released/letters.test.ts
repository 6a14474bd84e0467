import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { guess, solve, startRound, viewOf } from '../../dist/lib/engine.js';
import { boardOn, test as inBrowser, missesOn, visit } from '../support/browser.js';
import { connect } from '../support/rooms.js';
import { boardIn, recorded, serveLines } from './support.js';

// Today's letter rules would give each of these another board or count. A move with `!` is a solve.
const ROUNDS = recorded('letters.json');

const summaryOf = (view) => [boardIn(view), view.missesLeft];

describe.each(ROUNDS)(
  '$secret after $moves',
  ({ lang, secret, moves, board, missesLeft, round }) => {
    test('as a program stored it, can be played to its end', () => {
      expect(summaryOf(viewOf(round))).toEqual([board, missesLeft]);
      const finished = round.keys.reduce(
        (last, key) => guess(last, key ?? '').value ?? last,
        round,
      );
      expect(viewOf(finished)).toMatchObject({ status: 'won', missesLeft });
    });

    test('differs under today’s rules', () => {
      const today = moves.reduce(
        (last, move) =>
          (move[0] === '!' ? solve(last, move.slice(1)) : guess(last, move)).value ?? last,
        startRound({ game: 'solo', secret, lang }).value,
      );
      expect(summaryOf(viewOf(today))).not.toEqual([board, missesLeft]);
    });

    test('keeps its board and count in a stored room', async () => {
      const [token, hostKey] = ['a'.repeat(32), 'host'];
      const key = createHash('sha256').update(token).digest('base64url').slice(0, 22);
      const rules = {
        mode: 'together',
        game: 'solo',
        lang,
        strictAccents: false,
        spacesAllowed: 3,
      };
      const commands = round.turns.map(({ kind, text }) => ({
        kind: kind === 'solve' ? kind : 'guess',
        round: 1,
        text,
        spaces: [],
      }));
      const { url } = await serveLines('BCDFGH', [
        {
          format: 1,
          rules: { ...rules, theme: 'snowman', rounds: 1 },
          entries: [{ text: secret }],
          hostKey,
        },
        { kind: 'arrive', key, name: 'Ann', at: 1 },
        { kind: 'command', key: hostKey, id: 'c', command: { kind: 'next', round: 0 }, at: 2 },
        ...commands.map((command, id) => ({ kind: 'command', key, id: `c${id}`, command, at: 3 })),
      ]);
      const { seat } = await connect(url, token).enter('BCDFGH');
      expect(summaryOf(seat.view)).toEqual([board, missesLeft]);
    });
  },
);

inBrowser('a browser’s game keeps its board and count, and its words stay English', async () => {
  const { secret, moves, missesLeft } = ROUNDS.find((round) => round.secret === '사과');
  const settings = { game: 'solo', lang: 'en', strictAccents: false };
  const session = {
    source: JSON.stringify(['classic', null, settings]),
    plan: { kind: 'pack', title: 'Classic phrases', settings, queue: [{ text: secret }] },
    actions: moves.map((text) => ({ kind: 'key', text })),
  };
  const page = await visit('#/solo', {
    locale: 'es',
    before: (opened) =>
      opened.addInitScript(
        (text) => localStorage.setItem('hangman:1:session:solo', text),
        JSON.stringify(session),
      ),
  });
  await expect.poll(() => boardOn(page)).toBe('사_');
  expect(await missesOn(page)).toBe(missesLeft);
});
