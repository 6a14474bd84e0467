import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../src/sharing/backup.js';
import { restorationOf } from '../../src/web/storage/restore.js';

const holding = (values, rounds = []) => ({ values: Object.entries(values), rounds });
const restored = (backup, device) => restorationOf(backup, device, (title) => `${title}!`);
const round = (at, more = {}) => ({ profile: 'default', at, ...more });

const SAMPLE = holding({ 'default/preferences/pack': undefined, 'default/lists/a/title': 'Ünï' }, [
  round(1),
]);
const TEXT = writeBackup(SAMPLE, '2027-01-04');

test('a backup reads as it was written, in any layout', () => {
  expect(readBackup(TEXT)).toMatchObject(SAMPLE);
  expect(
    readBackup(JSON.stringify(JSON.parse(TEXT), null, 4).replaceAll('\n', '\r\n')),
  ).toMatchObject(SAMPLE);
});

test.each([
  ['not-a-backup', ''],
  ['not-a-backup', 'otter\nbadger'],
  ['not-a-backup', '{"words": ["hangman-backup"]}'],
  ['cut-off', TEXT.slice(0, -10)],
  ['changed', TEXT.replace('Ünï', 'Uni')],
  ['changed', TEXT.replace('"rounds"', '"other"')],
  ['newer', TEXT.replace('"version":1', '"version":2')],
])('a file is refused as %s (%#)', (fault, text) => {
  expect(readBackup(text)).toBe(fault);
});

test('a list that differs is kept both ways, once', () => {
  const device = { 'default/lists/a/title': 'Week', 'default/lists/a/rows/1/text': 'owl' };
  const backup = holding({ ...device, 'default/lists/a/rows/1/text': 'otter' });
  const { put } = restored(backup, holding(device));
  expect(Object.values(put)).toEqual(['Week!', 'otter']);
  expect(Object.keys(put).filter((key) => key in device)).toEqual([]);
  expect(restored(backup, holding({ ...device, ...put })).put).toEqual({});
});

test.each([
  ['a setting', { 'a/preferences/lang': 'de' }, { 'a/preferences/lang': 'fr' }, []],
  [
    'a row',
    { 'a/lists/1/title': 'W', 'a/lists/1/rows/2/text': 'x' },
    { 'a/lists/1/title': 'W' },
    ['x'],
  ],
  [
    'a game that went on',
    { 'a/matches/solo/1/0': 's', 'a/matches/solo/1/1': 'x' },
    { 'a/matches/solo/1/0': 's' },
    ['x'],
  ],
  ['another game', { 'a/matches/solo/2/0': 't' }, { 'a/matches/solo/1/0': 's' }, []],
  [
    'more work',
    { 'a/book/works/1/': { marks: [1, 2] } },
    { 'a/book/works/1/': { marks: [1] } },
    [{ marks: [1, 2] }],
  ],
  ['less work', { 'a/book/works/1/': { marks: [] } }, { 'a/book/works/1/': { marks: [1] } }, []],
])('of %s, the backup adds only what the device lacks', (_, backup, device, added) => {
  expect(Object.values(restored(holding(backup), holding(device)).put)).toEqual(added);
});

test('rounds count once each, in the order of play', () => {
  const backup = holding({}, [round(1), round(3), round(3), round(4, { id: 'x' })]);
  const device = holding({}, [
    round(2),
    { at: 3, profile: 'default' },
    round(4, { id: 'x', won: true }),
  ]);
  const { rounds } = restored(backup, device);
  expect(rounds.map(({ at }) => at)).toEqual([1, 2, 3, 3, 4]);
  expect(restored(backup, holding({}, rounds)).rounds).toEqual([]);
});

test('another device’s first player stays another child, but one who was renamed does not', () => {
  const named = (name, rounds) =>
    holding(
      {
        'profiles/all/default/name': name,
        'default/preferences/lang': 'de',
        [`default/lists/${name}/title`]: name,
      },
      rounds,
    );
  const { put, rounds } = restored(named('Ann', [round(1)]), named('Bob', [round(2)]));
  const [{ profile }] = rounds;
  expect(rounds[1].profile).toBe('default');
  expect(put).toEqual({
    [`profiles/all/${profile}/name`]: 'Ann',
    [`${profile}/preferences/lang`]: 'de',
    'default/lists/Ann/title': 'Ann',
  });
  expect(restored(named('Ann', [round(1)]), named('Annie', [round(1), round(2)])).rounds).toEqual(
    [],
  );
});
