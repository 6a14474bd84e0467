/** A round whose secret is in a player's head: the computer asks, and the player answers. */
import { BLANK, keysShown, paperView } from '../engine/paper.js';
import { MAX_SECRET_LENGTH, RULES } from '../engine/rules.js';
import { checkSecret } from '../engine/secret.js';
import { graphemes } from '../engine/text.js';
import type { View } from '../engine/view.js';
import type { Spelling } from '../languages/alphabets.js';
import { withoutDigraphs } from '../languages/letters.js';
import { andThen, change, NOT_NOW, refuse, type Stepped } from './change.js';
import type { Interview, Match } from './match.js';
import type { Settings } from './settings.js';

/** Something that the player said which is not true of their word: its shape, or a key's places. */
export interface Mismatch {
  readonly key: string | null;
  readonly told: readonly number[];
  readonly real: readonly number[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const spellingOf = ({ lang, strictAccents = false }: Settings): Spelling => ({
  lang,
  strictAccents,
});

export function interviewBoard(settings: Settings, { shape, answers }: Interview): View {
  let place = 0;
  const cells = [...shape.map((length) => BLANK.repeat(length)).join(' ')].map((cell) => {
    if (cell !== BLANK) return cell;
    place++;
    return answers.find(({ places }) => places.includes(place))?.key ?? BLANK;
  });
  return paperView({
    ...spellingOf(settings),
    misses: settings.misses ?? RULES[settings.game].misses,
    cells,
    missed: answers.filter(({ places }) => places.length === 0).map(({ key }) => key),
  });
}

export function mismatchesIn(word: string, settings: Settings, told: Interview): Mismatch[] {
  const words = withoutDigraphs(word, settings)
    .split(' ')
    .map((part) => keysShown(graphemes(part), spellingOf(settings)))
    .filter(({ length }) => length > 0);
  const keys = words.flat();
  if (keys.length !== sum(told.shape))
    return [{ key: null, told: told.shape, real: words.map(({ length }) => length) }];
  return told.answers.flatMap(({ key, places }) => {
    const real = keys.flatMap((each, index) => (each === key ? [index + 1] : []));
    return real.join() === places.join() ? [] : [{ key, told: places, real }];
  });
}

export function describe(match: Match, shape: readonly number[]): Stepped {
  if (match.phase !== 'describing') return NOT_NOW;
  const isValid =
    shape.length > 0 &&
    shape.every((length) => Number.isInteger(length) && length > 0) &&
    sum(shape) + shape.length - 1 <= MAX_SECRET_LENGTH;
  if (!isValid) return refuse({ code: 'bad-shape', max: MAX_SECRET_LENGTH });
  const interview = { shape, answers: [], asked: '', revealed: null };
  return change({ ...match, phase: 'thinking', interview }, { kind: 'round-began' });
}

/** With no key, the computer has run out of letters. */
export function ask(match: Match, key: string | null): Stepped {
  const { phase, interview } = match;
  if (phase !== 'thinking' || !interview) return NOT_NOW;
  return key === null
    ? change({ ...match, phase: 'revealing' })
    : change({ ...match, phase: 'answering', interview: { ...interview, asked: key } });
}

/** No places is a miss. */
export function answer(match: Match, given: readonly number[]): Stepped {
  const { phase, interview: before, settings } = match;
  if (phase !== 'answering' || !before) return NOT_NOW;
  const max = sum(before.shape);
  const places = [...new Set(given)].sort((a, b) => a - b);
  if (!places.every((place) => Number.isInteger(place) && place >= 1 && place <= max))
    return refuse({ code: 'bad-places', max });
  for (const { key, places: taken } of before.answers) {
    const place = places.find((each) => taken.includes(each));
    if (place) return refuse({ code: 'place-taken', place, key });
  }

  const key = before.asked;
  const interview = { ...before, answers: [...before.answers, { key, places }] };
  const { status } = interviewBoard(settings, interview);
  const answered = change(
    { ...match, interview, phase: status === 'lost' ? 'revealing' : 'thinking' },
    { kind: places.length > 0 ? 'computer-hit' : 'computer-missed', key },
  );
  return status === 'won' ? andThen(answered, end) : answered;
}

export function reveal(match: Match, text: string): Stepped {
  const { phase, interview, settings } = match;
  if (phase !== 'revealing' || !interview) return NOT_NOW;
  const word = checkSecret(text, RULES[settings.game]);
  return word.ok
    ? end({ ...match, interview: { ...interview, revealed: word.value } })
    : refuse({ code: 'bad-word' });
}

const end = (match: Match): Stepped =>
  change({ ...match, phase: 'result' }, { kind: 'round-ended' });

/** Takes back a word that may be a typo, or else the last answer, or else the shape. */
export function undo(match: Match): Stepped {
  const { interview, settings } = match;
  if (!interview) return refuse({ code: 'nothing-to-undo' });
  const { answers, revealed } = interview;
  if (revealed !== null && mismatchesIn(revealed, settings, interview).length > 0)
    return change({ ...match, phase: 'revealing', interview: { ...interview, revealed: null } });
  const last = answers.at(-1);
  if (!last) return change({ ...match, phase: 'describing', interview: null });
  const earlier = { ...interview, answers: answers.slice(0, -1), asked: last.key, revealed: null };
  return change(
    { ...match, phase: 'answering', interview: earlier },
    { kind: 'answer-undone', key: last.key },
  );
}
