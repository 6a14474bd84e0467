/** Sets a game up and runs it on whichever front end suits the terminal. */

import { type Game, RULES } from '../../../engine/rules.js';
import type { View } from '../../../engine/view.js';
import { recordOf } from '../../../learning/record.js';
import { REVIEW_TEXT, reviewLine } from '../../../messages/computer.js';
import { PROGRESS_TEXT } from '../../../messages/progress.js';
import { consult, needsComputer } from '../../../play/computer/computer.js';
import { act, sitDown } from '../../../play/flow.js';
import { sceneOf } from '../../../play/scene.js';
import { openHistory } from '../../files/history.js';
import { type FrontEnd, fillsScreen } from '../../front-end.js';
import { goodbyeLine } from '../../goodbye.js';
import { openLineMode } from '../../line/index.js';
import { loadComputer } from '../computer.js';
import { dealerFor } from '../decks.js';
import type { Options } from '../options.js';

export async function play(named: Game | 'reverse' | undefined, given: Options): Promise<void> {
  const frontEnd = fillsScreen(given)
    ? (await import('../../screen/index.js')).openFullScreen()
    : await openLineMode();
  try {
    const chosen = named
      ? { game: named, options: given }
      : await (await import('../menu.js')).chooseGame(frontEnd, given);
    if (chosen?.game === 'reverse')
      await (await import('./reverse.js')).playReverse(frontEnd, chosen.options);
    else if (chosen) await playSitting(frontEnd, chosen.game, chosen.options);
  } finally {
    frontEnd.close();
  }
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
    const scene = sceneOf(sitting);
    const request = await frontEnd.ask(scene, options);
    if (!request) return;
    if (request.kind === 'review' && scene.view)
      await frontEnd.show(await reviewOf(scene.view, options));
    const before = sitting;
    const actions = needsComputer(sitting, request)
      ? await consult(sitting, request, await loadComputer(options))
      : [request];
    for (const action of actions) sitting = act(sitting, action, dealer);
    const record = sitting.tally.played > before.tally.played && recordOf(sitting, Date.now());
    if (record) history.append(record);
  }
  frontEnd.sayGoodbye(goodbyeLine(sceneOf(sitting)));
}

async function reviewOf(view: View, options: Options): Promise<string[]> {
  const turns = await (await loadComputer(options)).review(view);
  return [
    REVIEW_TEXT.summary(turns),
    ...turns.map((turn) => reviewLine(turn, RULES[view.game].positional, view.lang)),
  ];
}
