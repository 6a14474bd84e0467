// Compares a catalogue with English: its ids, placeholders, cases and plural forms.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const inSections = (names) => (id) => names.split(' ').includes(id.split('.')[0]);

export const isForTerminal = inSections(
  'command help key languageList line menu option packList paper profiles screen serve usage',
);
const isForTeachers = inSections(
  'backup book class csv doubt export file handIn homework import lineReason list listFault',
);

/** Only a catalogue with `X-Covers: all` needs the others. */
const isForPlayers = (id) => !isForTerminal(id) && !isForTeachers(id);

/** The code splits these at their commas. */
const SPLIT = /^(teams\.usualNames|csv\.columns|\w+\.\w+Columns)$/;

/** Every part of a message, with each `#` as the argument that it shows. */
const partsOf = (parts, counted) =>
  parts.flatMap((part) => [
    part.type === TYPE.pound ? { type: TYPE.argument, value: counted } : part,
    ...Object.values(part.options ?? {}).flatMap(({ value }) =>
      partsOf(value, part.type === TYPE.plural ? part.value : counted),
    ),
  ]);

export const argumentsOf = (message) =>
  partsOf(parse(message)).filter(({ type }) => type !== TYPE.literal);

const named = (parts, name) => parts.filter(({ value }) => value === name);
const isShown = (parts, name) => named(parts, name).some(({ options }) => !options);
const casesOf = (parts, name) =>
  named(parts, name).flatMap(({ options }) => Object.keys(options ?? {}));
const isForm = (name) => /^(zero|one|two|few|many)$/.test(name);

/** The forms that whole numbers take. Some languages have another, for fractions or millions. */
function formsOf(code) {
  const rules = new Intl.PluralRules(code);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
}

function* placeholderFaults(own, english) {
  for (const { value: name, type } of own) {
    if (named(english, name).length === 0 || type === TYPE.tag) yield `has no value for {${name}}`;
  }
  for (const name of new Set(english.map(({ value }) => value))) {
    if (isShown(english, name) && !isShown(own, name)) yield `does not show {${name}}`;
    // A select on a value that is also shown is only grammar, such as "a" and "an".
    const isSelect = named(english, name).some(({ type }) => type === TYPE.select);
    const meaningful = casesOf(english, name).filter((each) =>
      isSelect ? !isShown(english, name) : each.startsWith('='),
    );
    const cases = casesOf(own, name);
    for (const each of meaningful) if (!cases.includes(each)) yield `lacks {${name}}'s ${each}`;
    for (const each of isSelect ? cases : [])
      if (!casesOf(english, name).includes(each)) yield `{${name}} is never ${each}`;
  }
}

function* pluralFaults(own, english, code) {
  const { pluralCategories } = new Intl.PluralRules(code).resolvedOptions();
  for (const { value: name, options } of own.filter(({ type }) => type === TYPE.plural)) {
    const forms = Object.keys(options).filter(isForm);
    for (const form of forms)
      if (!pluralCategories.includes(form)) yield `${code} has no plural form "${form}"`;
    // A choice between none and some needs no forms.
    if (forms.length === 0 && !casesOf(english, name).some(isForm)) continue;
    for (const form of formsOf(code))
      if (!options[form]) yield `lacks the plural form "${form}" of {${name}}`;
  }
}

function messageFaults(id, message, english, code) {
  if (english === undefined) return ['is not in English'];
  if (SPLIT.test(id) && message.split(',').length !== english.split(',').length)
    return [`needs ${english.split(',').length} parts, with commas between them`];
  try {
    const [own, wanted] = [argumentsOf(message), argumentsOf(english)];
    return [...new Set([...placeholderFaults(own, wanted), ...pluralFaults(own, wanted, code)])];
  } catch (error) {
    return [`is not in ICU syntax (${error.message})`];
  }
}

/** A line for each fault, such as `game.left lacks the plural form "few" of {misses}`. */
export const catalogueFaults = ({ code, isWhole, messages }, english) => [
  ...Object.keys(english.messages)
    .filter((id) => !messages[id] && (isWhole || isForPlayers(id)))
    .map((id) => `${id} is missing`),
  ...Object.entries(messages).flatMap(([id, message]) =>
    messageFaults(id, message, english.messages[id], code).map((fault) => `${id} ${fault}`),
  ),
];
