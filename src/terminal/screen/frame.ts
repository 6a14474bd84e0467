/** A scene as a screenful of lines, in the richest layout that the window has room for. */
import { RULES } from '../../engine/rules.js';
import type { View } from '../../engine/view.js';
import type { Theme } from '../../match/themes.js';
import { GAME_TEXT, PLAY_TEXT } from '../../messages/games.js';
import { KEY_HINTS, SCREEN_TEXT } from '../../messages/terminal.js';
import type { Scene } from '../../play/scene.js';
import { alphabetLines } from './alphabet.js';
import { boardLines, roomBreaksAWord } from './board.js';
import type { Controls } from './controls.js';
import { keyHints, messageLines, promptLines } from './dialogue.js';
import { gridLines } from './grid.js';
import { countLine, drawingPanel, headerLine, notesOn } from './status.js';
import { hintLine, padRows, paint, type Size, SYMBOLS, wrapCentred } from './style.js';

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

export function frame(scene: Scene, controls: Controls, theme: Theme, size: Size): string[] {
  if (controls.overlay === 'help') return helpFrame(scene, size);
  const width = size.columns;
  const { view, spoiler, clue } = scene;
  const footer = [
    ...promptLines(scene, controls, width),
    hintLine(keyHints(scene, controls), width),
  ];
  const asides = [
    ...(spoiler === null ? [] : [paint('warning', PLAY_TEXT.spoiler(spoiler))]),
    ...(clue === null ? [] : [paint('accent', PLAY_TEXT.clue(clue))]),
  ].flatMap((text) => wrapCentred(text, width).slice(0, Math.ceil(size.rows / 6)));

  function lay(layout: readonly Luxury[], boardRows?: number): string[] {
    const has = (luxury: Luxury): boolean => layout.includes(luxury);
    // The rows are kept whether or not they are used, so that the board stays still.
    const messageRows = has('longMessage') ? 3 : has('message') ? 2 : 1;
    const sections = [
      has('header') ? [headerLine(scene, width)] : [],
      ...(view
        ? [
            has('drawing')
              ? drawingPanel(view, theme, notesOn(scene, view, theme), width)
              : [countLine(view, width)],
            [...board(view, has('roomyBoard'), boardRows), ...asides],
            has('alphabet') ? alphabetLines(view, width) : [],
          ]
        : []),
      [...padRows(messageLines(scene, controls, width, messageRows), messageRows), ...footer],
    ].filter((lines) => lines.length > 0);
    return sections.flatMap((lines, index) => (has('gaps') && index > 0 ? ['', ...lines] : lines));
  }

  function board(shown: View, roomy: boolean, maxRows?: number): string[] {
    if (RULES[scene.game].positional) {
      return gridLines(shown, scene.ask === 'spaces' ? controls.picker : null, width, maxRows);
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

function helpFrame({ game }: Scene, { columns, rows }: Size): string[] {
  const paragraphs = [
    GAME_TEXT[game].instructions,
    SCREEN_TEXT.marks(SYMBOLS.hit, SYMBOLS.miss),
    ...(RULES[game].positional ? [SCREEN_TEXT.triedMark(SYMBOLS.tried)] : []),
  ];
  const lines = paragraphs.flatMap((text) => [...wrapCentred(text, columns), '']);
  return [...lines.slice(0, rows - 1), hintLine([KEY_HINTS.close], columns)];
}
