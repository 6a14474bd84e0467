import { readFileSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { press, storedRounds, storedValues, tapKeys } from '../support/actions.js';
import { boardOn, linkTo, missesOn, sees, siteUrl, test, visit } from '../support/browser.js';
import { fixture } from '../support/command.js';

const sample = (...path) => JSON.parse(readFileSync(fixture(...path), 'utf8'));

/** Runs `fill` on an empty page of the game's origin, before the game first loads. */
const after = (fill, data) => ({
  async before(page) {
    await page.clock.setFixedTime('2026-12-25T10:05Z');
    await page.route('**/blank', (blank) => blank.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${siteUrl()}blank`);
    await page.evaluate(fill, data);
  },
  timezoneId: 'UTC',
});

const withFormat1 = (items) => after((all) => void Object.assign(localStorage, all), items);

const withDatabase = (data) =>
  after(async ({ version, values = {}, rounds = [] }) => {
    const request = indexedDB.open('hangman', version);
    request.onupgradeneeded = ({ target: { result: database } }) => {
      const byKey = database.createObjectStore('values');
      const inOrder = database.createObjectStore('rounds', { autoIncrement: true });
      inOrder.createIndex('id', 'id', { unique: true });
      for (const [key, value] of Object.entries(values)) byKey.add(value, key);
      for (const round of rounds) inOrder.add(round);
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, data);

const oldItems = (page) => page.evaluate(() => ({ ...localStorage }));

test.each([
  [
    'blocked',
    () => {
      for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('', 'SecurityError');
          },
        });
      }
    },
  ],
  [
    'full',
    () => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    },
  ],
])('with storage %s it says so once and still plays', async (_state, spoil) => {
  const page = await visit(linkTo(['cat']), { before: (opened) => opened.addInitScript(spoil) });
  await sees(page, 'not letting the game save');
  await press(page, 'OK');
  await tapKeys(page, 'cat');
  await press(page, 'Home', 'Statistics');
  await sees(page, /Played\s+1\s/);
  expect(await page.locator('.banner').count()).toBe(0);
});

describe('format 1', () => {
  const RELEASED = sample('released', 'browser-1.json').localStorage;

  test('opens whole, as the default profile’s', async () => {
    const page = await visit('', withFormat1(sample('browser-v1.json')));
    await sees(page, 'Animals, easy');
    await press(page, 'Play');
    expect(await missesOn(page)).toBe(7);
    await press(page, 'Home', 'Statistics');
    await sees(page, /Played\s+1\s/);
    await press(page, 'Home');
    await page.getByRole('link', { name: 'Class lists' }).click();
    await sees(page, /Week 12\s+2 words/);
    expect(await storedRounds(page)).toMatchObject([{ profile: 'default' }]);
    expect(await oldItems(page)).toEqual({});
  });

  /** Makes the nth call that reads, writes or removes stored data fail, and every call after it. */
  function dieAtCall(limit) {
    if (sessionStorage.hasDied) return;
    let calls = 0;
    for (const [{ prototype }, name] of [
      [IDBDatabase, 'transaction'],
      [Storage, 'removeItem'],
    ]) {
      const real = prototype[name];
      prototype[name] = function (...args) {
        if (++calls < limit) return real.apply(this, args);
        sessionStorage.hasDied = 'yes';
        throw new DOMException('', 'UnknownError');
      };
    }
  }

  async function contentsAfterCut(limit) {
    const { before, ...options } = withFormat1(RELEASED);
    const page = await visit('#/settings', {
      ...options,
      before: (opened) => before(opened).then(() => opened.addInitScript(dieAtCall, limit)),
    });
    await sees(page, 'Appearance');
    const wasCut = await page.evaluate(
      () => [sessionStorage.hasDied, sessionStorage.setItem('hasDied', 'yes')][0],
    );
    await page.reload();
    await sees(page, 'Appearance');
    expect(await oldItems(page)).toEqual({});
    // The page adds the rounds up when it gets to it, which is no part of the migration.
    const values = { ...(await storedValues(page)), 'default/progress': undefined };
    const contents = [values, await storedRounds(page)];
    await page.close();
    return { wasCut, contents };
  }

  test('comes out the same wherever its migration is cut short', async () => {
    const whole = await contentsAfterCut(Number.MAX_SAFE_INTEGER);
    expect(whole.contents[1]).toHaveLength(7);
    for (const limit of [1, 2, 3, 4, 5, 6, 7, 8, 9, 15]) {
      expect(await contentsAfterCut(limit), `call ${limit}`).toEqual({ ...whole, wasCut: 'yes' });
    }
  });

  test('is not removed if the copy reads back wrong', async () => {
    const { before } = withFormat1(RELEASED);
    const loseWrites = () => {
      IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = function () {
        return this.count();
      };
    };
    const page = await visit('', {
      before: (opened) => before(opened).then(() => opened.addInitScript(loseWrites)),
    });
    await sees(page, 'Play');
    expect(await oldItems(page)).toEqual(RELEASED);
  });

  test('that is damaged or newer is named, and left as it is', async () => {
    const names = ['preferences', 'session:solo', 'round:1', 'list:1'];
    const items = {
      ...Object.fromEntries(names.map((name) => [`hangman:1:${name}`, '{"plan":'])),
      'hangman:1:round:2': '{"version":2}',
    };
    const page = await visit('#/solo', withFormat1(items));
    expect(await missesOn(page)).toBe(8);
    for (const text of [
      'newer version',
      'damaged',
      'settings',
      'a game in progress',
      'results',
      'a class list',
    ])
      await sees(page, text);
    expect(await oldItems(page)).toEqual(items);
  });
});

describe('format 2', () => {
  const SAMPLE = sample('browser-v2.json');

  test('opens whole', async () => {
    const page = await visit('', withDatabase(SAMPLE));
    for (const text of ['Animals, easy', 'Done today', 'Carry on with Week 12', '1 word is due'])
      await sees(page, text);
    await press(page, 'Carry on with Week 12');
    await sees(page, '2 of 2');
    expect([await boardOn(page), await missesOn(page)]).toEqual([expect.stringContaining('E'), 7]);
    await page.goto(`${siteUrl()}#/lists`);
    await sees(page, /Week 12\s+2 words: because, otter/);
    await page.goto(`${siteUrl()}#/stats`);
    await sees(page, /Played\s+[12]\s/);
    expect(await page.locator('.banner').count()).toBe(0);
  });

  test('that is damaged is named and left, and the rest still opens', async () => {
    const damage = { 'default/preferences/theme': 7, 'default/matches/solo/000001/000000': 'x' };
    const data = {
      ...SAMPLE,
      values: { ...SAMPLE.values, ...damage },
      rounds: [...SAMPLE.rounds, { version: 1 }],
    };
    const page = await visit('#/solo', withDatabase(data));
    await tapKeys(page, 'e');
    await sees(page, /Animals/);
    await sees(page, /damaged.*settings, a game in progress and results/);
    expect(await storedValues(page)).toMatchObject(damage);
    expect(await storedRounds(page)).toEqual(data.rounds);
  });

  test('in a newer version is named and left, and the game plays', async () => {
    const page = await visit(linkTo(['cat']), withDatabase({ ...SAMPLE, version: 3 }));
    await sees(page, 'A newer version of Hangman has saved data here');
    await tapKeys(page, 'cat');
    await sees(page, 'You win!');
    expect([await storedValues(page), await storedRounds(page)]).toEqual([
      SAMPLE.values,
      SAMPLE.rounds,
    ]);
  });

  test('shows Home from a sum of the rounds, and reads only those that came after it', async () => {
    const rounds = Array(20_000).fill({ ...SAMPLE.rounds[0], deck: undefined });
    const page = await visit('#/stats', withDatabase({ version: 2, rounds }));
    await sees(page, /Played\s+20000\s/);
    await page.addInitScript(() => {
      const { getAll } = IDBObjectStore.prototype;
      globalThis.roundsRead = 0;
      IDBObjectStore.prototype.getAll = function (...args) {
        const request = getAll.apply(this, args);
        if (this.name === 'rounds')
          request.addEventListener('success', () => {
            globalThis.roundsRead += request.result.length;
          });
        return request;
      };
    });
    await page.goto(linkTo(['cat']));
    await page.reload();
    await tapKeys(page, 'cat');
    await press(page, 'Home', 'Statistics');
    await sees(page, /Played\s+20001\s/);
    expect(await page.evaluate(() => globalThis.roundsRead)).toBe(1);
  });
});
