/** Sets a match up and plays it on whichever front end suits the terminal. */

import type { View } from '../../../engine/view.js';
import { gameText } from '../../../i18n/text/game.js';
import { lineText } from '../../../i18n/text/line.js';
import { usageText } from '../../../i18n/text/usage.js';
import { recordOf } from '../../../learning/record.js';
import { LocalTable } from '../../../match/local-table.js';
import { startMatch } from '../../../match/step.js';
import { TableController } from '../../../present/controller.js';
import { explainRefusal } from '../../../present/refusals.js';
import type { Screen } from '../../../present/screen.js';
import { dataFolder } from '../../files/data-folder.js';
import { openHistory } from '../../files/history.js';
import { type FrontEnd, fillsScreen } from '../../front-end.js';
import { wrongUsage } from '../../io/failure.js';
import { openLineMode } from '../../line/index.js';
import { standingLines } from '../../line/lines.js';
import { lazyComputer } from '../computer.js';
import type { Options } from '../options.js';
import type { SetUp } from '../set-up.js';
import { SET_UPS, type Way } from '../set-ups.js';

/** With no way named, the menu asks for one. */
export async function play(way: Way | undefined, options: Options): Promise<void> {
  const frontEnd = fillsScreen(options)
    ? (await import('../../screen/index.js')).openFullScreen()
    : await openLineMode();
  try {
    // A script that names its game gets only what it asks for, and starts sooner.
    if (way && !options.profile && !fillsScreen(options))
      return await playMatch(frontEnd, way, options, await dataFolder());
    const player = await (await import('../player.js')).playerFor(options, !way, frontEnd.notify);
    const chosen = way
      ? { way, options: player.options }
      : await (await import('../menu.js')).chooseWay(frontEnd, player);
    if (chosen) await playMatch(frontEnd, chosen.way, chosen.options, player.folder);
  } finally {
    frontEnd.close();
  }
}

async function playMatch(
  frontEnd: FrontEnd,
  way: Way,
  options: Options,
  folder: string,
): Promise<void> {
  const { notify } = frontEnd;
  const history = openHistory(folder, (path, cause) => notify(lineText.notKept({ path, cause })));
  const computer = lazyComputer(options.seed);
  const setUp: SetUp | undefined = await SET_UPS[way]({ options, history, computer, notify });
  if (!setUp) return frontEnd.sayGoodbye([gameText.nothingToPractise()]);
  const { settings, dealer, isUnrecorded, onRecord, status } = setUp;
  const started = startMatch(settings, options.players?.split(','));
  if (!started.ok)
    throw wrongUsage(usageText.badPlayers({ why: explainRefusal(started.refusal, settings) }));

  const table = new LocalTable(
    { match: started.value, events: [] },
    {
      dealer,
      opponent: computer,
      now: Date.now,
      onStep({ at = 0 }, change) {
        const record = !isUnrecorded && recordOf(change, history.profile, at);
        if (!record) return;
        history.append(record);
        onRecord?.(record);
      },
    },
  );
  await table.wake();
  const controller = new TableController(table, computer, explainRefusal);

  async function review(board: View): Promise<string[]> {
    const { reviewLines, reviewOf } = await import('../../../present/review.js');
    return reviewLines(reviewOf(await computer.review(board), board));
  }
  if ((await frontEnd.play({ controller, options, status, review })) === 'left')
    frontEnd.sayGoodbye(goodbyeLines(controller.screen));
}

const goodbyeLines = (screen: Screen): string[] => [
  `${screen.summary} ${lineText.goodbye()}`.trim(),
  ...standingLines(screen),
];
