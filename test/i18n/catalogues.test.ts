import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { catalogueFaults } from '../../scripts/catalogue-faults.js';
import { catalogueCodes, readCatalogue, readEnglish } from '../../scripts/catalogue-files.js';
import { setTranslations } from '../../src/i18n/catalogue.js';
import { dayName, listed } from '../../src/i18n/intl.js';
import { commandText } from '../../src/i18n/text/command.js';
import { gameText } from '../../src/i18n/text/game.js';
import { loadTranslations } from '../../src/i18n/translations.js';
import { LANGUAGES } from '../../src/languages/alphabets.js';

const english = readEnglish();

test('every language has a catalogue, and thirteen have every message', () => {
  expect(catalogueCodes().sort()).toEqual(Object.keys(LANGUAGES).sort());
  const whole = catalogueCodes().filter((code) => readCatalogue(code).isWhole);
  expect(whole).toEqual(
    expect.arrayContaining('en es fr de it pt ru tr nl pl uk ar ja'.split(' ')),
  );
});

test.each(catalogueCodes().filter((code) => code !== 'en'))(
  '%s.po has no fault, and says who wrote it',
  (code) => {
    expect(catalogueFaults(readCatalogue(code), english)).toEqual([]);
    expect(readFileSync(`locales/${code}.po`, 'utf8')).toMatch(/^# .*native speaker/);
  },
);

test.each([
  ['game.won', undefined, 'is missing'],
  ['class.title', undefined, 'is missing'],
  ['game.wun', 'Победа', 'is not in English'],
  ['game.round', 'Раунд {раунд}', 'has no value for {раунд}'],
  ['game.round', 'Раунд', 'does not show {round}'],
  ['game.round', "Раунд '{round}", 'does not show {round}'],
  ['game.round', 'Раунд {round', 'is not in ICU syntax'],
  ['game.won', '{game, select, дуэль {Да} other {Да}}', "lacks {game}'s duel"],
  ['game.earned', '{stars, plural, one {# звезда} other {# звёзд}}', 'lacks the plural form "few"'],
  [
    'game.earned',
    '{stars, plural, one {#} two {#} few {#} many {#} other {#}}',
    'ru has no plural form "two"',
  ],
  ['game.wonTogether', 'Вместе: {won}', "lacks {won}'s =0"],
  ['teams.usualNames', 'Красные,Синие', 'needs 8 parts'],
])('the check finds that %s as %s %s', (id, message, fault) => {
  const russian = readCatalogue('ru');
  const messages = { ...russian.messages, [id]: message };
  if (!message) delete messages[id];
  expect(catalogueFaults({ ...russian, messages }, english)).toContainEqual(
    expect.stringContaining(`${id} ${fault}`),
  );
});

describe('a locale', () => {
  const use = async (code, isolates) =>
    setTranslations(await loadTranslations(code, ['first', 'rest', 'terminal']), isolates);
  afterEach(() => setTranslations([]));

  test('has its own plural forms', async () => {
    await use('ru');
    expect([1, 2, 5, 21].map((stars) => gameText.earned({ stars }))).toEqual([
      '1 звезда',
      '2 звезды',
      '5 звёзд',
      '21 звезда',
    ]);
  });

  test('has its own digits, lists and dates', async () => {
    await use('fa');
    expect(gameText.round({ round: 12 })).toContain('۱۲');
    expect(listed([1, 2], 'and')).toMatch(/۱ و ۲/);
    await use('de');
    expect(dayName('2027-03-01')).toBe('1. März 2027');
  });

  test('falls back to English outside the player’s screens', async () => {
    await use('sv');
    expect(gameText.round({ round: 1 })).not.toBe('Round 1');
    expect(commandText.stats()).toBe('Show your results');
  });

  test('can keep a value’s direction apart', async () => {
    await use('ar', true);
    expect(gameText.clue({ clue: 'Woof!' })).toContain('\u2068Woof!\u2069');
  });
});
