import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fragmentOf } from '../../src/sharing/addresses.js';
import { challengeOf } from '../../src/sharing/challenge.js';
import { makeLink, readLink } from '../../src/sharing/links.js';
import { entriesOf } from '../support/packs.js';

const linkOf = (content) => makeLink('', content).slice(1);
const list = (entries) => ({ game: 'solo', lang: 'en', entries });

test('any challenge comes back from its link, and from no shorter or altered one', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 20 });
  fc.assert(
    fc.property(text, text, fc.nat(), (secret, clue, place) => {
      const { ok, value: content } = challengeOf({ secret, clue });
      fc.pre(ok);
      const fragment = linkOf(content);
      expect(readLink(fragment)).toEqual(content);
      expect(readLink(fragmentOf(`#${fragment}).`))).toEqual(content);
      expect(readLink(fragment.slice(0, place % fragment.length))).toBe('cut-off');
      const at = 3 + (place % (fragment.length - 6));
      expect(
        readLink(
          fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1),
        ),
      ).toBe('cut-off');
    }),
  );
});

test('100 words with clues fit in a link, and 501 do not', () => {
  const entries = entriesOf('home').map(({ text, clue }) => ({ text, clue }));
  expect(entries.length).toBeGreaterThanOrEqual(100);
  expect(readLink(linkOf(list(entries))).entries).toEqual(entries);
  expect(makeLink('', list(Array(501).fill({ text: 'a' })))).toBeUndefined();
});

test.each([
  [list([{ text: '???' }])],
  [list([])],
  [{ ...list([{ text: 'a' }]), lang: 'xx' }],
  [{ ...list([{ text: 'a' }]), misses: 0 }],
])('a link to %j is unplayable', (content) => expect(readLink(linkOf(content))).toBe('unplayable'));

test.each(['.', '...', ')', ').', '>', '?authuser=0', '&utm_source=mail', '"', '%20', ','])(
  'a link opens with %s after it, and with its # written as %%23',
  (ending) => {
    const content = list([{ text: 'cat' }]);
    const link = makeLink('https://example.org/games/', content) + ending;
    expect(readLink(fragmentOf(link))).toEqual(content);
    expect(readLink(fragmentOf(link.replace('#', '%23')))).toEqual(content);
  },
);

test.each(['text', 'clue'])('a %s of 250,000 marks is refused before it is normalised', (field) => {
  const marks = `a${'\u0301\u0323'.repeat(125_000)}`;
  const fragment = linkOf(list([{ text: 'cat', [field]: marks }]));
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  expect(readLink(fragment)).toBe('unplayable');
  expect(normalize.mock.contexts.filter(({ length }) => length > 1000)).toEqual([]);
});
