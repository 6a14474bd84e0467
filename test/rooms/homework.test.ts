import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { homeworkFor } from '../../src/rooms/homework.js';
import { replayLine, roomFrom } from '../../src/rooms/stored.js';
import { ANN, BOB, entered, setHomework } from '../support/homework.js';
import { connect, deploy, STORES } from '../support/rooms.js';

vi.setConfig({ testTimeout: 90_000 });

/** Each has a length of its own, by which a test knows it. */
const WORDS = ['owl', 'lynx', 'otter'];
const wordOf = ({ table }) =>
  WORDS.find(({ length }) => length === table.state.view.board.board.length);
const reportOf = ({ connection }) => connection.homework.report;
const rightBy = (teacher) =>
  reportOf(teacher).pupils.map(({ name, marks }) => [name, marks.map(({ won }) => won)]);

async function answer(pupil, isRight) {
  const texts = isRight ? [wordOf(pupil)] : ['no', 'never'];
  for (const text of texts) await pupil.table.send({ kind: 'solve', text });
  await pupil.table.send({ kind: 'next' });
}

describe.each(STORES)('with %s', (store) => {
  test('a pupil goes on from another device after a kill, and the teacher sees each word', async () => {
    const server = await (await deploy(store)).start();
    const { code, token } = await setHomework(server.url, WORDS);
    const ann = await entered(server.url, code, ANN.code);
    await answer(ann, true);
    await ann.table.send({ kind: 'guess', text: 'z' });
    const { board } = ann.table.state.view;
    ann.close();

    await server.restart();
    const [teacher, again] = [
      await entered(server.url, code, token),
      await entered(server.url, code, ANN.code),
    ];
    expect(again.table.state.view).toMatchObject({ roundNumber: 2, board });
    await answer(again, false);
    await answer(again, true);
    expect(again.table.state.view).toMatchObject({ phase: 'finished', totals: { won: 2 } });
    await expect
      .poll(() => rightBy(teacher))
      .toEqual([
        ['Ann', [true, false, true]],
        ['Bob', []],
      ]);
    expect(
      reportOf(teacher)
        .pupils[0].marks.map(({ text }) => text)
        .sort(),
    ).toEqual(WORDS.toSorted());
  });

  test('only the teacher can delete it, and then it is gone for everyone', async () => {
    const server = await (await deploy(store)).start();
    const { code, token } = await setHomework(server.url, WORDS);
    const [teacher, ann] = [
      await entered(server.url, code, token),
      await entered(server.url, code, ANN.code),
    ];
    expect((await ann.deleteHomework()).refusal.code).toBe('host-only');
    expect((await teacher.deleteHomework()).ok).toBe(true);
    await expect.poll(() => ann.connection.fault).toEqual({ code: 'no-room' });
    await server.restart();
    expect((await entered(server.url, code, token)).connection.fault).toEqual({ code: 'no-room' });
  });
});

describe('on one server', () => {
  const start = async () => (await (await deploy('sqlite')).start()).url;

  test('a pupil is sent no word before playing it, and nothing of anyone else', async () => {
    const url = await start();
    const { code } = await setHomework(url, WORDS);
    const [ann, bob] = [await entered(url, code, ANN.code), await entered(url, code, BOB.code)];
    const heardBefore = bob.traffic.length;
    for (const _ of WORDS) await answer(ann, true);
    expect(bob.traffic).toHaveLength(heardBefore);
    expect((await bob.lastResults()).ok).toBe(false);
    await bob.table.send({ kind: 'guess', text: 'z' });
    expect(JSON.stringify(bob.traffic)).not.toMatch(/owl|lynx|otter|Ann|111111111/);
  });

  test('a pupil can neither start again nor do what the teacher does', async () => {
    const url = await start();
    const { code, token } = await setHomework(url, ['owl']);
    const [teacher, ann] = [await entered(url, code, token), await entered(url, code, ANN.code)];
    await answer(ann, false);
    const player = reportOf(teacher).pupils[1].id;
    for (const command of [
      { kind: 'rematch', round: 1 },
      { kind: 'remove', player },
      { kind: 'rename', player, name: 'Eve' },
      { kind: 'enrol', name: 'Eve', code: '333333333' },
    ])
      expect(await ann.ask(command), command.kind).not.toBeNull();
    await expect
      .poll(() => rightBy(teacher))
      .toEqual([
        ['Ann', [false]],
        ['Bob', []],
      ]);
  });

  test('a named class takes only its own codes, and any that the teacher adds', async () => {
    const url = await start();
    const { code, token } = await setHomework(url, WORDS);
    const cy = { name: 'Cy', code: '333333333' };
    expect((await entered(url, code, cy.code, cy.name)).connection.fault.code).toBe('no-pupil');
    await (await entered(url, code, token)).ask({ kind: 'enrol', ...cy });
    expect((await entered(url, code, cy.code)).connection.homework).toEqual({
      due: '2027-01-15',
      name: 'Cy',
    });
  });

  test('with no names given, pupils give their own, and no two the same', async () => {
    const url = await start();
    const { code } = await setHomework(url, WORDS, [], { game: 'spell' });
    expect(WORDS).toContain((await entered(url, code, ANN.code, 'Ann')).table.state.view.told);
    expect((await entered(url, code, BOB.code, 'ann')).connection.fault.code).toBe('name-taken');
    expect((await connect(url).enter(code, 'Old client')).fault).toBe('no-room');
  });

  test.each([
    ['name-taken', WORDS, [ANN, { ...BOB, name: 'ANN' }]],
    ['bad-name', WORDS, [{ ...ANN, name: ' ' }]],
    ['bad-words', ['???'], []],
    ['invalid', Array(51).fill('owl'), []],
  ])('it is refused as %s', async (code, words, pupils) => {
    expect((await setHomework(await start(), words, pupils)).refusal.code).toBe(code);
  });
});

test('a stored homework opens as it was left', () => {
  const [first, ...lines] = readFileSync('test/fixtures/homework-v2.jsonl', 'utf8')
    .trim()
    .split('\n');
  const room = lines.reduce(
    (before, line) => replayLine(before, line).change.room,
    roomFrom(first),
  );
  const marks = homeworkFor(room, null).report.pupils.map((pupil) => [
    pupil.name,
    pupil.marks.map(({ text, won, misses }) => `${text} ${won} ${misses}`),
  ]);
  expect(marks).toMatchInlineSnapshot(`
    [
      [
        "Ann",
        [
          "owl true 1",
          "lynx false 2",
          "otter true 1",
        ],
      ],
      [
        "Bob",
        [],
      ],
      [
        "Cy",
        [
          "owl true 1",
        ],
      ],
    ]
  `);
});

test('only the latest 50 that nobody has open stay in memory, and an earlier one opens again', async () => {
  const { url } = await (await deploy('sqlite')).start('0', ['--metrics']);
  const codes = [];
  while (codes.length < 53) {
    const { code } = await setHomework(url, WORDS);
    const ann = await entered(url, code, ANN.code);
    await answer(ann, true);
    ann.close();
    codes.push(code);
  }
  const metrics = async () => (await fetch(`${url}metrics`)).text();
  await expect.poll(metrics, { timeout: 20_000 }).toContain('hangman_rooms_in_memory 50\n');
  expect((await entered(url, codes[0], ANN.code)).table.state.view.roundNumber).toBe(2);
});
