import { PLAY_TEXT } from '../../../messages/games.js';
import { reply, startReverse, undo } from '../../../play/computer/reverse.js';
import type { FrontEnd } from '../../front-end.js';
import { loadComputer } from '../computer.js';
import type { Options } from '../options.js';

export async function playReverse(frontEnd: FrontEnd, options: Options): Promise<void> {
  const { lang = 'en', misses, 'strict-accents': strictAccents = false } = options;
  for (let state = startReverse({ lang, misses, strictAccents }); state.ask !== 'nothing'; ) {
    const action = await frontEnd.askReverse(state, options);
    if (!action) return;
    if (action.kind === 'quit') break;
    state =
      action.kind === 'undo'
        ? undo(state)
        : await reply(state, action.text, await loadComputer(options));
  }
  frontEnd.sayGoodbye(PLAY_TEXT.goodbye);
}
