/** A screen as a screenful of lines, in the richest layout that the window has room for. */

import { RULES } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import { screenText } from '../../i18n/text/screen.js';
import { capital } from '../../languages/letters.js';
import type { Theme } from '../../match/themes.js';
import { wholeNumbers } from '../../present/numbers.js';
import type { Screen } from '../../present/screen.js';
import { numberedBoard } from '../draw/numbered-board.js';
import { alphabetLines } from './alphabet.js';
import { boardLines, roomBreaksAWord } from './board.js';
import { messageLines, promptLines } from './dialogue.js';
import { gridLines } from './grid.js';
import { keyHint, keyHints } from './key-hints.js';
import type { Pending } from './keys.js';
import { drawingPanel, headerLine, meterLine, scoreLine } from './status.js';
import { centreBlock, hintLine, padRows, paint, type Size, SYMBOLS, wrapCentred } from './style.js';

type Luxury = 'gaps' | 'longMessage' | 'header' | 'drawing' | 'roomyBoard' | 'alphabet' | 'message';

const ESSENTIAL: Luxury[] = ['message', 'alphabet', 'roomyBoard'];

const LAYOUTS: readonly Luxury[][] = [
  [...ESSENTIAL, 'drawing', 'header', 'longMessage', 'gaps'],
  [...ESSENTIAL, 'drawing', 'longMessage', 'gaps'],
  [...ESSENTIAL, 'drawing', 'header', 'longMessage'],
  [...ESSENTIAL, 'drawing'],
  [...ESSENTIAL, 'header', 'longMessage', 'gaps'],
  [...ESSENTIAL, 'header'],
  ESSENTIAL,
  ['message', 'alphabet'],
  ['message'],
  [],
];

export function frame(screen: Screen, pending: Pending, theme: Theme, size: Size): string[] {
  if (pending.overlay === 'help') return helpFrame(screen, size);
  const width = size.columns;
  const { board: view, spoiler, clue } = screen;
  const footer = [
    ...promptLines(screen, pending, width),
    hintLine(keyHints(screen, pending), width),
  ];
  const asides = [paint('warning', spoiler), paint('accent', clue), scoreLine(screen)].flatMap(
    (text) => wrapCentred(text, width).slice(0, Math.ceil(size.rows / 6)),
  );

  function lay(layout: readonly Luxury[], boardRows?: number): string[] {
    const has = (luxury: Luxury): boolean => layout.includes(luxury);
    // The rows are kept whether or not they are used, so that the board stays still.
    const messageRows = has('longMessage') ? 3 : has('message') ? 2 : 1;
    const sections = [
      has('header') ? [headerLine(screen, width)] : [],
      ...(view
        ? [
            has('drawing') ? drawingPanel(screen, view, theme, width) : [meterLine(view, width)],
            [...board(view, has('roomyBoard'), boardRows), ...asides],
            has('alphabet') ? alphabetLines(screen, width) : [],
          ]
        : []),
      [...padRows(messageLines(screen, pending, width, messageRows), messageRows), ...footer],
    ].filter((lines) => lines.length > 0);
    return sections.flatMap((lines, index) => (has('gaps') && index > 0 ? ['', ...lines] : lines));
  }

  function board(shown: View, roomy: boolean, maxRows?: number): string[] {
    if (screen.view.interview) {
      const typed = screen.ask === 'places' ? wholeNumbers(pending.field.text) : [];
      const letter = capital(screen.letter ?? '', shown.lang);
      const lines = numberedBoard(shown, width, (place) => (typed.includes(place) ? letter : '_'));
      return centreBlock(lines, width).slice(0, maxRows);
    }
    if (RULES[screen.game].positional) {
      return gridLines(shown, screen.ask === 'spaces' ? pending.picker : null, width, maxRows);
    }
    return boardLines(shown, width, roomy && !roomBreaksAWord(shown, width));
  }

  for (const layout of LAYOUTS) {
    const lines = lay(layout);
    if (lines.length <= size.rows) return lines;
  }
  const otherRows = 3 + asides.length + footer.length;
  const squeezed = lay(['message'], size.rows - otherRows);
  return squeezed.length <= size.rows ? squeezed : lay([], 3).slice(0, size.rows);
}

function helpFrame({ game, instructions }: Screen, { columns, rows }: Size): string[] {
  const paragraphs = [
    instructions,
    screenText.marks(SYMBOLS),
    ...(RULES[game].positional ? [screenText.triedMark({ mark: SYMBOLS.tried })] : []),
  ];
  const lines = paragraphs.flatMap((text) => [...wrapCentred(text, columns), '']);
  return [...lines.slice(0, rows - 1), hintLine([keyHint('close')], columns)];
}
