/** Sets a game up and runs it on whichever front end suits the terminal. */
import type { Game } from '../../engine/rules.js';
import { act, sitDown } from '../../play/flow.js';
import { sceneOf } from '../../play/scene.js';
import { dealerFor } from '../decks.js';
import { isTerminal, STDIN, STDOUT } from '../descriptors.js';
import type { FrontEnd } from '../front-end.js';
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
  const dealer = await dealerFor(game, options, frontEnd.notify);
  const { misses, lang = 'en', 'testing-mode': testingMode } = options;
  let sitting = sitDown({ game, lang, misses, testingMode }, dealer);
  while (sitting.step.ask !== 'nothing') {
    const action = await frontEnd.ask(sceneOf(sitting), options);
    if (!action) return;
    sitting = act(sitting, action, dealer);
  }
  frontEnd.sayGoodbye(sceneOf(sitting));
}
