/** The flow of `reverse`, in which the player holds the secret and the computer guesses. */

import { BLANK, paperView } from '../../engine/paper.js';
import { MAX_INPUT_UNITS, MAX_SECRET_LENGTH, RULES } from '../../engine/rules.js';
import { checkSecret } from '../../engine/secret.js';
import { type View, wordsOf } from '../../engine/view.js';
import { capital, type Spelling } from '../../languages/letters.js';
import { REVERSE_TEXT } from '../../messages/computer.js';
import { PLAY_TEXT } from '../../messages/games.js';
import { wholeNumbers } from '../../present/numbers.js';
import { saysNo, saysYes } from '../../present/yes-or-no.js';
import type { Computer } from './computer.js';
import { type Answer, faultsIn, lettersIn } from './mismatches.js';

export interface Reverse extends Spelling {
  readonly misses: number;
  readonly ask: 'shape' | 'places' | 'word' | 'again' | 'nothing';
  /** The length of each word. */
  readonly shape: readonly number[];
  readonly answers: readonly Answer[];
  /** The key that is being asked about. */
  readonly guess: string;
  readonly message: string;
  /** Whether the word that was given disagrees with the answers, so that it may be a typo. */
  readonly disputed?: boolean | undefined;
}

export type ReverseAction =
  | { readonly kind: 'answer'; readonly text: string }
  | { readonly kind: 'undo' }
  | { readonly kind: 'quit' };

export const startReverse = ({
  lang,
  strictAccents,
  misses = RULES.duel.misses,
}: Spelling & { misses?: number | undefined }): Reverse => ({
  lang,
  strictAccents,
  misses,
  ask: 'shape',
  shape: [],
  answers: [],
  guess: '',
  message: '',
});

/** Null until the shape is known. */
export function reverseView(state: Reverse): View | null {
  const { shape, answers } = state;
  if (shape.length === 0) return null;
  let place = 0;
  const cells = [...shape.map((length) => BLANK.repeat(length)).join(' ')].map((cell) => {
    if (cell !== BLANK) return cell;
    place++;
    return answers.find(({ places }) => places.includes(place))?.key ?? BLANK;
  });
  return paperView({
    ...state,
    cells,
    missed: answers.filter(({ places }) => places.length === 0).map(({ key }) => key),
  });
}

/** Each word's letters, with their places. Places count from 1 and pass over the gaps. */
export const placesOf = ({ board }: View) =>
  wordsOf(board).map((word, gaps) =>
    word.map((cell) => ({ place: cell - gaps + 1, text: board[cell]?.text ?? null })),
  );

export function reverseQuestion({ ask, guess, lang }: Reverse): string {
  if (ask === 'places') return REVERSE_TEXT.askPlaces(capital(guess, lang));
  return {
    shape: REVERSE_TEXT.askShape,
    word: REVERSE_TEXT.askWord,
    again: REVERSE_TEXT.again,
    nothing: '',
  }[ask];
}

export function undo(state: Reverse): Reverse {
  if (state.disputed) return { ...state, ask: 'word', message: '', disputed: false };
  const last = state.answers.at(-1);
  if (!last)
    return {
      ...startReverse(state),
      message: state.ask === 'shape' ? REVERSE_TEXT.nothingToUndo : '',
    };
  const message = REVERSE_TEXT.undone(capital(last.key, state.lang));
  return { ...state, ask: 'places', answers: state.answers.slice(0, -1), guess: last.key, message };
}

export async function reply(state: Reverse, input: string, computer: Computer): Promise<Reverse> {
  const text = input.slice(0, MAX_INPUT_UNITS + 1).trim();
  const [isYes, isNo] = [saysYes(text), saysNo(text)];
  switch (state.ask) {
    case 'shape': {
      const shape = wholeNumbers(text);
      const cells = lettersIn(shape) + shape.length - 1;
      const isValid =
        shape.length > 0 && shape.every((length) => length > 0) && cells <= MAX_SECRET_LENGTH;
      return isValid
        ? think({ ...state, shape, message: '' }, computer)
        : { ...state, message: REVERSE_TEXT.badShape(MAX_SECRET_LENGTH) };
    }
    case 'places': {
      if (isYes) return { ...state, message: REVERSE_TEXT.where(capital(state.guess, state.lang)) };
      const places = isNo ? [] : [...new Set(wholeNumbers(text))].sort((a, b) => a - b);
      const fault = isNo ? undefined : faultIn(places, state);
      if (fault) return { ...state, message: fault };
      const answers = [...state.answers, { key: state.guess, places }];
      return think(
        { ...state, answers, message: isNo ? REVERSE_TEXT.miss : REVERSE_TEXT.hit },
        computer,
      );
    }
    case 'word': {
      const word = checkSecret(text, RULES.duel);
      if (!word.ok) return { ...state, message: REVERSE_TEXT.badWord };
      const faults = faultsIn(word.value, state);
      const message = faults ? `${faults} ${REVERSE_TEXT.typo}` : REVERSE_TEXT.fair;
      return { ...state, ask: 'again', message, disputed: faults !== '' };
    }
    default:
      if (isYes) return startReverse(state);
      return isNo ? { ...state, ask: 'nothing' } : { ...state, message: PLAY_TEXT.notYesOrNo };
  }
}

function faultIn(places: readonly number[], { shape, answers, lang }: Reverse): string | undefined {
  const letters = lettersIn(shape);
  if (places.length === 0 || !places.every((place) => place >= 1 && place <= letters))
    return REVERSE_TEXT.badPlaces(letters);
  for (const answer of answers) {
    const taken = places.find((place) => answer.places.includes(place));
    if (taken) return REVERSE_TEXT.placeTaken(taken, capital(answer.key, lang));
  }
  return undefined;
}

async function think(state: Reverse, computer: Computer): Promise<Reverse> {
  const view = reverseView(state);
  if (view?.status === 'won')
    return {
      ...state,
      ask: 'again',
      message: REVERSE_TEXT.won(view.board.map(({ text }) => text).join('')),
    };
  const hint = view?.status === 'playing' ? await computer.hint(view) : null;
  return hint
    ? { ...state, ask: 'places', guess: hint.key }
    : { ...state, ask: 'word', message: REVERSE_TEXT.lost };
}
