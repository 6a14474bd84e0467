/** A board whose blanks are numbered buttons, for Hangman 2.0 and for reverse. */
import type { ComponentChildren } from 'preact';
import { directionOn } from '../../../engine/keyboard.js';
import { type Cell, type View, wordsOf } from '../../../engine/view.js';
import { figure } from '../../../i18n/intl.js';
import { placesText } from '../../../i18n/text/places.js';
import { capital } from '../../../languages/letters.js';
import { ruledOutAt } from '../../../present/letters.js';
import { speakCell, speakSpace } from '../../../present/spoken.js';
import { columnsFor, SyllableLetters, tilesOf } from './board.js';
import '../../styles/numbered-board.css';

/** Past this a blank is too narrow for a finger, so only a longer word gets more. */
const MOST_COLUMNS = 11;

interface Props<Item> {
  readonly view: View;
  readonly words: readonly (readonly Item[])[];
  children(cell: Item): ComponentChildren;
}

export function NumberedBoard<Item>({ view, words, children }: Props<Item>) {
  const lengths = words.map(({ length }) => length);
  const columns = Math.max(...lengths, Math.min(MOST_COLUMNS, columnsFor(lengths)));
  return (
    <div
      class={`board spaces ${view.status}`}
      lang={view.lang}
      dir={directionOn(view)}
      style={{ '--columns': String(columns) }}
    >
      {words.map((word, index) => (
        <span key={index} class="word">
          {word.map(children)}
        </span>
      ))}
    </div>
  );
}

interface SpaceProps {
  readonly number: number;
  readonly label: string;
  readonly isPicked: boolean;
  readonly isHinted?: boolean | undefined;
  readonly onToggle: ((number: number) => void) | null;
  readonly children: ComponentChildren;
}

export const Space = ({ number, label, isPicked, isHinted, onToggle, children }: SpaceProps) => (
  <button
    type="button"
    class={isHinted ? 'space hinted' : 'space'}
    disabled={!onToggle}
    aria-pressed={isPicked}
    aria-label={label}
    onClick={() => onToggle?.(number)}
  >
    <span class="number">{figure(number)}</span>
    {children}
  </button>
);

interface SpacesProps {
  readonly view: View;
  readonly picked: readonly number[];
  readonly hinted?: readonly number[] | undefined;
  readonly letter: string | null;
  readonly onToggle: ((space: number) => void) | null;
}

export function SpacesBoard({ view, picked, hinted, letter, onToggle }: SpacesProps) {
  const tiles = tilesOf(view);
  function cell(space: number) {
    const { text = '', look } = tiles[space] ?? {};
    const ruledOut = ruledOutAt(view, space);
    const isPicked = picked.includes(space);
    const shown = text
      ? speakCell(text, view.lang)
      : speakSpace(view.board[space] as Cell, view.lang);
    const name = { space, shown, letters: ruledOut.join(' ') };
    return (
      <Space
        key={space}
        number={space}
        label={ruledOut.length > 0 ? placesText.spaceRuledOut(name) : placesText.spaceName(name)}
        isPicked={isPicked}
        isHinted={hinted?.includes(space)}
        onToggle={look === 'blank' ? onToggle : null}
      >
        <span class={`tile ${look}`} style={{ '--place': String(space / tiles.length) }}>
          {text ||
            (isPicked && letter ? (
              capital(letter, view.lang)
            ) : (
              <SyllableLetters view={view} space={space} />
            ))}
        </span>
        <span class="ruled-out">{ruledOut.join('')}</span>
      </Space>
    );
  }
  return (
    <NumberedBoard view={view} words={wordsOf(view.board)}>
      {cell}
    </NumberedBoard>
  );
}
