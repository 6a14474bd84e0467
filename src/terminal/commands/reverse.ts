/** The computer guesses. Its answers are numbers and words, so it is played line by line. */
import { capital } from '../../engine/letters.js';
import type { View } from '../../engine/view.js';
import { REVERSE_TEXT } from '../../messages/computer.js';
import { PLAY_TEXT } from '../../messages/games.js';
import { speakBoard } from '../../messages/spoken.js';
import { LINE_TEXT } from '../../messages/terminal.js';
import { lettersIn } from '../../play/computer/mismatches.js';
import {
  type Reverse,
  reply,
  reverseQuestion,
  reverseView,
  startReverse,
  undo,
} from '../../play/computer/reverse.js';
import { loadComputer } from '../computer.js';
import { draw } from '../drawings.js';
import { countLine } from '../line/boards.js';
import { lineTheme, openLineInput } from '../line/index.js';
import type { Options } from '../options.js';
import { print } from '../output.js';

export async function run(options: Options): Promise<void> {
  const { lang = 'en', misses, 'strict-accents': strictAccents = false } = options;
  const input = await openLineInput();
  try {
    for (let state = startReverse({ lang, misses, strictAccents }); state.ask !== 'nothing'; ) {
      print(linesFor(state, options));
      const line = await input.read();
      if (line === undefined) return;
      // The player's word may be any word.
      const command =
        state.ask === 'word' && line.trim().length === lettersIn(state.shape)
          ? ''
          : line.trim().toLowerCase();
      if (command === 'quit') break;
      state =
        command === 'undo' ? undo(state) : await reply(state, line, await loadComputer(options));
    }
    print([PLAY_TEXT.goodbye]);
  } finally {
    input.close();
  }
}

function linesFor(state: Reverse, options: Options): string[] {
  const { ask, message } = state;
  const view = reverseView(state);
  const theme = lineTheme(options);
  const hasMissed = state.answers.at(-1)?.places.length === 0 && ask !== 'again';
  const picture =
    view && theme && hasMissed
      ? draw(theme, view.missesAllowed - view.missesLeft, view.missesAllowed)
      : [];
  const board = view
    ? [...(options['screen-reader'] ? [speakBoard(view)] : numberedBoard(view)), countLine(view)]
    : [];
  const howTo =
    ask === 'places' ? REVERSE_TEXT.howToAnswer : ask === 'again' ? LINE_TEXT.yesOrNo : '';
  return [...picture, ...board, message, `${reverseQuestion(state)} ${howTo}`]
    .map((line) => line.trimEnd())
    .filter(Boolean);
}

const CELLS_IN_A_ROW = 18;

/** Each letter with its place beneath it. */
function numberedBoard({ board, lang }: View): string[] {
  let place = 0;
  const cells = board.map(({ kind, text }) =>
    kind === 'space' ? ['', ''] : [text === null ? '_' : capital(text, lang), String(++place)],
  );
  const lines: string[] = [];
  for (let start = 0; start < cells.length; start += CELLS_IN_A_ROW) {
    for (const row of [0, 1])
      lines.push(
        cells
          .slice(start, start + CELLS_IN_A_ROW)
          .map((cell) => cell[row]?.padStart(4))
          .join(''),
      );
  }
  return lines;
}
