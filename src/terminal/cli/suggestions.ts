/** What is said about a command or an option that may be a typo. */
import { closest, distance } from 'fastest-levenshtein';
import { listed } from '../../i18n/intl.js';
import { usageText } from '../../i18n/text/usage.js';
import { LANGUAGES } from '../../languages/alphabets.js';
import { topicsOf } from '../../words/pack.js';
import { OPTIONS } from './options.js';

/** Two letters swapped are two edits. */
const MOST_EDITS = 2;

function nearestTo(typed: string, known: readonly string[]): string | undefined {
  const name = typed.toLowerCase();
  if (name.length <= MOST_EDITS) return undefined;
  const nearest = closest(name, known);
  return (
    known.find((each) => each.startsWith(name)) ??
    (distance(name, nearest) <= MOST_EDITS ? nearest : undefined)
  );
}

export function unknownCommand(name: string, known: readonly string[]): string {
  const nearest = nearestTo(name, known);
  return nearest
    ? usageText.mistypedCommand({ name, nearest })
    : usageText.unknownCommand({ name, known: listed(known, 'or') });
}

export function unknownOption(name: string, option: string): string {
  const nearest = nearestTo(name, Object.keys(OPTIONS));
  return nearest
    ? usageText.mistypedOption({ option, nearest })
    : usageText.unknownOption({ option });
}

export function unknownPack(id: string, known: readonly string[]): string {
  const nearest = nearestTo(id, [...known, ...Object.keys(LANGUAGES).flatMap(topicsOf)]);
  return nearest ? usageText.mistypedPack({ id, nearest }) : usageText.unknownPack({ id });
}
