import { describe, expect } from 'vitest';
import { checkSpaces, press, sharedLink, solve } from '../support/actions.js';
import { boardOn, missesOn, sees, siteUrl, test, visit } from '../support/browser.js';
import { recorded, serveStored } from './support.js';

const LINKS = recorded('links.json');
const SAVED = recorded('browser-1.json');

/** Gaps are left out, because whether they are tiles is a matter of layout. */
const board = async (page) => (await boardOn(page)).replaceAll(/\s/g, '');

async function shows(page, letters, misses) {
  await expect.poll(() => board(page)).toMatch(letters);
  await expect.poll(() => missesOn(page)).toBe(misses);
}

/** What is in the fields, which isn't part of the page's text. */
const holds = (page, values) =>
  expect
    .poll(() =>
      page
        .locator('input:not([type=radio], [type=checkbox]), textarea, option:checked')
        .evaluateAll((fields) => fields.map((field) => field.label ?? field.value)),
    )
    .toEqual(expect.arrayContaining(values));

const go = (page, fragment) => page.goto(new URL(fragment, page.url()).href);

const pictures = (page, name) => page.getByRole('img', { name }).first().waitFor();

async function wins(page, answer) {
  await solve(page, answer);
  await sees(page, /You win/);
}

test('every route opens its screen', async () => {
  const titled = (title) => page.getByRole('heading', { name: title }).first().waitFor();
  const page = await visit();
  // No screen passes the check of the one after it.
  for (const [route, check] of [
    ['#/', () => page.locator('a[href$="#/daily"]').first().waitFor()],
    ['#/solo', () => shows(page, /_{3}/, 8)],
    ['#/spaces', () => sees(page, /How many spaces/i)],
    ['#/duel', () => sees(page, /Player 1/)],
    ['#/evil', () => shows(page, /^_{4,7}$/, 8).then(() => sees(page, /Evil/))],
    ['#/reverse', () => sees(page, /Think of a word/)],
    ['#/daily', () => shows(page, /_{2}/, 8).then(() => sees(page, /Daily/))],
    ['#/practice', () => titled(/Practice/)],
    ['#/stats', () => titled(/Statistics/)],
    ['#/settings', () => titled(/Settings/)],
    ['#/challenge', () => titled(/Challenge/)],
    ['#/lists', () => titled(/lists/i)],
    ['#/room', () => sees(page, /Room code/i)],
    ['#/host', () => sees(page, /Race.*Together.*Duel/s)],
  ]) {
    await go(page, route);
    await check();
    expect(new URL(page.url()).hash).toBe(route);
  }
});

describe('links in format 1', () => {
  test.each([
    ['plainChallenge', /^_{8}!$/, 'ice cream'],
    ['plainList', /^_{5}$/, 'otter'],
  ])('%s plays by the usual rules', async (name, blanks, answer) => {
    const page = await visit(LINKS[name]);
    await shows(page, blanks, 8);
    await wins(page, answer);
  });

  const WORDS = {
    _______: { text: 'canción', clue: 'Se canta', miss: 'O', space: 5 },
    __: { text: 'ñu', clue: 'Vive en África', miss: 'N', space: 0 },
  };

  // Each miss would be a hit without strict accents or the letter rules of Spanish.
  test.each([
    ['challenge', /Challenge/, /^Rocket/, 5, 1],
    ['soloList', /Semana 3/, /^Flower/, 4, 2],
    ['spacesList', /Semana 4/, /^Gallows/, 12, 2],
  ])('%s keeps every optional field', async (name, title, picture, misses, rounds) => {
    const page = await visit(LINKS[name]);
    const dealt = new Set();
    for (let round = 0; round < rounds; round++) {
      if (round > 0) await press(page, 'Next word');
      if (name === 'spacesList') await press(page, 'Start');
      await shows(page, /^_+$/, misses);
      await sees(page, title);
      await pictures(page, picture);
      const { text, clue, miss, space } = WORDS[await board(page)];
      await (name === 'spacesList' ? checkSpaces(page, miss, [space]) : press(page, miss));
      await shows(page, /^_+$/, misses - 1);
      await press(page, 'Clue');
      await sees(page, clue);
      await wins(page, text);
      dealt.add(text);
    }
    expect(dealt.size).toBe(rounds);
  });
});

test('each date keeps its daily puzzle', async () => {
  const page = await visit('#/', { timezoneId: 'UTC' });
  for (const [date, answer] of Object.entries(recorded('daily.json'))) {
    await page.clock.setFixedTime(`${date}T12:00Z`);
    await go(page, '#/daily');
    await wins(page, answer);
    await sees(page, answer);
    await go(page, '#/settings');
    await sees(page, /Settings/);
  }
});

describe('a browser that has played the release', () => {
  /** Fills the stores once, before the game first runs, so that the game is free to move them. */
  function returnTo(route, { site = siteUrl(), isSameTab = true } = {}) {
    async function before(page) {
      await page.clock.setFixedTime(SAVED.savedAt);
      await page.route('**/blank', (blank) =>
        blank.fulfill({ contentType: 'text/html', body: '' }),
      );
      await page.goto(`${site}blank`);
      await page.evaluate(
        ([device, tab]) => {
          Object.assign(localStorage, device);
          Object.assign(sessionStorage, tab);
        },
        [SAVED.localStorage, isSameTab ? SAVED.sessionStorage : {}],
      );
    }
    return visit(site + route, { before, timezoneId: 'UTC' });
  }

  /** The second look is at whatever the first load made of the stores. */
  async function twice(page, look) {
    await look();
    await page.reload();
    await look();
  }

  const GAMES = {
    // It has had a clue, a hint, a refused key and a cancelled solve.
    solo: ['#/solo', /^G______$/, 8, /graceful, speedy antelope/, 'gazelle'],
    spaces: ['#/spaces', /^_E____$/, 8, /Total score: 30/, 'gerbil', /Total score: 70/],
    daily: ['#/daily', /^___OO$/, 6, /Daily/, 'me too', /3 days/],
    practice: ['#/practice', /^O________$/, 9, /1 of 2/, 'orangutan'],
    duel: ['#/duel', /^_E_____E$/, 4, /Duel/, 'sea horse'],
    'class link': [SAVED.classLink, /^___E_$/, 5, /Week 12.*2 of 3/s, 'otter'],
  };

  test.each([
    ['the same', Object.keys(GAMES)],
    ['a new', ['spaces', 'solo', 'daily', 'practice', 'class link']],
  ])('goes on with its games in %s tab', async (tab, games) => {
    const page = await returnTo(GAMES[games[0]][0], { isSameTab: tab === 'the same' });
    for (const game of games) {
      const [route, letters, misses, text, answer, ending = /You win/] = GAMES[game];
      await go(page, route);
      await twice(page, () => shows(page, letters, misses).then(() => sees(page, text)));
      await wins(page, answer);
      await sees(page, ending);
    }
    await press(page, 'Next word');
    await shows(page, /^_{7}$/, 6);
    await wins(page, 'because');
    await press(page, 'See results');
    await sees(page, /won 3 of 3/);
  });

  test('goes on with evil and reverse', async () => {
    const page = await returnTo('#/evil');
    await twice(page, () => shows(page, /^_U__$/, 6));
    await solve(page, 'wrong');
    await shows(page, /^_U__$/, 5);

    await go(page, '#/reverse');
    await twice(page, () => shows(page, /^_I____$/, 9));
    await sees(page, /Is there an? [^EI]\?/);
    await press(page, 'No');
    await shows(page, /^_I____$/, 8);
  });

  test('has its statistics, with the hint taken in the unfinished round', async () => {
    const page = await returnTo('#/stats');
    // The two dailies count under solo, or by themselves.
    const solo = /Played\s+6\s+Won\s+67%|Played\s+4\s+Won\s+50%/;
    await twice(page, async () => {
      for (const text of [solo, /1 round with a hint/, /Best score\s+30/]) await sees(page, text);
    });
    await go(page, '#/solo');
    await wins(page, 'gazelle');
    await go(page, '#/stats');
    await sees(page, /2 rounds with a hint/);
  });

  test('has its streak, its unfinished link and both words to practise', async () => {
    const page = await returnTo('#/');
    await twice(page, async () => {
      for (const text of [/2 days/, /Week 12/, /2 words/]) await sees(page, text);
    });
    await go(page, '#/practice');
    await wins(page, 'orangutan');
    await press(page, 'Next word');
    await wins(page, 'café');
  });

  test('has its settings, and the challenge that was being made', async () => {
    const page = await returnTo('#/settings');
    await twice(page, async () => {
      await holds(page, ['English', '10', 'Animals']);
      for (const name of ['Hard', 'Rocket', 'Dark'])
        await page.getByRole('radio', { name, checked: true }).waitFor();
      await page.getByRole('checkbox', { name: /accent/i, checked: true }).waitFor();
    });

    await go(page, '#/challenge');
    await twice(page, () => holds(page, ['walrus', 'Has tusks', '7']));
    await go(page, '#/challenge/link');
    await go(page, await sharedLink(page));
    await wins(page, 'walrus');
  });

  test('has its class list, at each of its routes', async () => {
    const page = await returnTo('#/lists');
    const list = `#/lists/${SAVED.listId}`;
    await twice(page, () => sees(page, /Week 12/));
    await go(page, list);
    await holds(page, ['Week 12', 'because', 'Gives a reason', 'friend', 'otter', '6']);
    await go(page, `${list}/worksheet`);
    await sees(page, /Swims on its back.*because.*friend.*otter/s);
    await go(page, `#/host/list/${SAVED.listId}`);
    await holds(page, [expect.stringContaining('Week 12')]);
    await go(page, `${list}/link`);
    const pupil = await visit(await sharedLink(page));
    await shows(pupil, /^_{5,7}$/, 6);
    await pictures(pupil, /^Flower/);
  });

  test('has its seats as the host of a room and as a player', async () => {
    const { url } = await serveStored(SAVED.roomCode);
    const page = await returnTo(`#/host/${SAVED.roomCode}`, { site: url, isSameTab: false });
    await twice(page, () => sees(page, /Miss Honey/));
    await press(page, 'Start');
    await expect.poll(() => board(page)).toMatch(/^_{5,7}$/);
    await go(page, `#/room/${SAVED.roomCode}`);
    await press(page, 'Z');
    await shows(page, /^_{5,7}$/, 5);
  });
});
