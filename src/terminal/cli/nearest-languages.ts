/** What is said about a language that the game doesn't have. */
import { distance } from 'fastest-levenshtein';
import { languageName, listed } from '../../i18n/intl.js';
import { usageText } from '../../i18n/text/usage.js';
import { LANGUAGES, languageOf } from '../../languages/alphabets.js';

const MOST_NAMED = 3;
const LONGEST_NAME = 40;

/** People often give a country's code. `se` would otherwise be Northern Sami. */
function spokenIn(region: string): string | undefined {
  if (!/^[a-z]{2}$/.test(region)) return undefined;
  return languageOf(new Intl.Locale(`und-${region}`).maximize().language);
}

function remoteness(typed: string, code: string): number {
  const names = [code, 'en'].map((inLocale) => languageName(code, inLocale).toLowerCase());
  if (names.some((name) => name.startsWith(typed))) return typed.length > 2 ? 0 : 0.5;
  if (code === spokenIn(typed)) return 0.25;
  // Of two codes that are one letter off, the one that starts alike is nearer.
  const edits = Math.min(...[code, ...names].map((name) => distance(typed, name)));
  return edits - (code[0] === typed[0] ? 0.1 : 0);
}

export function unknownLanguage(option: string, value: string): string {
  const typed = value.slice(0, LONGEST_NAME).toLowerCase().split(/[-_]/)[0] ?? '';
  const ranked = Object.keys(LANGUAGES)
    .map((code) => ({ code, remoteness: remoteness(typed, code) }))
    .sort((a, b) => a.remoteness - b.remoteness);
  const nearest = ranked
    .slice(0, ranked[0]?.remoteness === 0 && ranked[1]?.remoteness !== 0 ? 1 : MOST_NAMED)
    .map(({ code }) => `${code} (${languageName(code)})`);
  return usageText.unknownLanguage({ option, value, nearest: listed(nearest, 'or') });
}
