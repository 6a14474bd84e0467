/** Sets a game up and runs it on whichever front end suits the terminal. */

import { type Game, RULES } from '../../engine/rules.js';
import { PROGRESS_TEXT } from '../../messages/progress.js';
import { act, sitDown } from '../../play/flow.js';
import { recordOf } from '../../play/progress/record.js';
import { sceneOf } from '../../play/scene.js';
import { dealerFor } from '../decks.js';
import { isTerminal, STDIN, STDOUT } from '../descriptors.js';
import type { FrontEnd } from '../front-end.js';
import { goodbyeLine } from '../goodbye.js';
import { openHistory } from '../history.js';
import { openLineMode } from '../line/index.js';
import type { Options } from '../options.js';

export async function play(named: Game | undefined, given: Options): Promise<void> {
  const frontEnd = await openFrontEnd(given);
  try {
    const chosen = named
      ? { game: named, options: given }
      : await (await import('../menu.js')).chooseGame(frontEnd, given);
    if (chosen) await playSitting(frontEnd, chosen.game, chosen.options);
  } finally {
    frontEnd.close();
  }
}

async function openFrontEnd(options: Options): Promise<FrontEnd> {
  const canDraw = isTerminal(STDIN) && isTerminal(STDOUT) && process.env.TERM !== 'dumb';
  if (!canDraw || options.plain || options['screen-reader']) return openLineMode();
  return (await import('../screen/index.js')).openFullScreen();
}

async function playSitting(frontEnd: FrontEnd, game: Game, options: Options): Promise<void> {
  const history = await openHistory((message) => frontEnd.notify(message));
  const deals = RULES[game].secretFrom === 'deck';
  const { dealer, lang } = deals
    ? await dealerFor(game, options, history, frontEnd.notify)
    : { dealer: undefined, lang: options.lang ?? 'en' };
  if (deals && !dealer) return frontEnd.sayGoodbye(PROGRESS_TEXT.nothingToPractise);

  const {
    misses,
    practice,
    'testing-mode': testingMode,
    'strict-accents': strictAccents,
  } = options;
  let sitting = sitDown({ game, lang, misses, practice, testingMode, strictAccents }, dealer);
  while (sitting.step.ask !== 'nothing') {
    const action = await frontEnd.ask(sceneOf(sitting), options);
    if (!action) return;
    const before = sitting;
    sitting = act(before, action, dealer);
    const record = sitting.tally.played > before.tally.played && recordOf(sitting, Date.now());
    if (record) history.append(record);
  }
  frontEnd.sayGoodbye(goodbyeLine(sceneOf(sitting)));
}
