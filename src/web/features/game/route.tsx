/** Opens a game on this device, and keeps it in step with other tabs. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameText } from '../../../i18n/text/game.js';
import { homeText } from '../../../i18n/text/home.js';
import { FORMATS, formatOf } from '../../../match/formats.js';
import { TableController } from '../../../present/controller.js';
import { explainRefusal } from '../../../present/refusals.js';
import { computer } from '../../services/computer.js';
import { loadAllMessages } from '../../services/messages.js';
import { watchDevice } from '../../storage/device.js';
import { loadMatch, type SetUp } from '../../storage/matches.js';
import { Loaded } from '../../ui/loaded.js';
import { Notice } from '../../ui/page.js';
import type { Game } from './game.js';
import { isReturning, type Opened, open, restart } from './open.js';
import { GameScreen } from './screen.js';
import { tableFor } from './stored-table.js';
import { themesFor } from './themes.js';
import type { Way } from './way.js';

type Opening = () => Promise<Opened | undefined>;

interface Props {
  way(): Promise<Way>;
  /** Shown when the way has no match to offer. It may ask the players to set one up. */
  children?(begin: (setUp: SetUp) => void): ComponentChildren;
  readonly Screen?: typeof GameScreen;
}

const nothingToPractise = () => (
  <Notice title={homeText.practice()} text={gameText.nothingToPractise()} />
);

export function GameRoute({ way, children = nothingToPractise, Screen = GameScreen }: Props) {
  const [opening, setOpening] = useState<{ count: number; open: Opening }>(() => {
    const isReturn = isReturning();
    return { count: 0, open: async () => open(await way(), isReturn) };
  });
  const reopen = (next: Opening): void =>
    setOpening(({ count }) => ({ count: count + 1, open: next }));

  const begin = (setUp: SetUp): void =>
    reopen(async () => {
      const chosen = await way();
      return restart(chosen, await loadMatch(chosen.slot), setUp);
    });

  async function start() {
    const opened = await opening.open();
    const { isAdaptive, readsAloud } = opened ? formatOf(opened.stored.setUp) : FORMATS.solo;
    // Only a new round of the journey, which is where a first visit leads, has its messages already.
    if (!isAdaptive || readsAloud || opened?.stored.actions.length) await loadAllMessages();
    if (!opened) return undefined;
    const { stored, movesOn } = opened;
    const { table, saved, catchUp } = tableFor(stored, follow);
    async function follow(): Promise<void> {
      const replacement = await catchUp();
      if (replacement) reopen(async () => ({ stored: replacement }));
    }

    // The computer may have to load before it can go on, and that isn't waited for.
    const woken = movesOn ? table.send({ kind: 'next' }) : table.wake();
    if (table.match.phase !== 'thinking') await woken;
    const game: Game = {
      setUp: stored.setUp,
      table,
      controller: new TableController(table, computer, explainRefusal),
      themeOf: await themesFor(stored),
      saved,
      retry: () => table.wake(),
      reopen: () => reopen(async () => open(await way(), false)),
      restart: (given?: SetUp) =>
        reopen(async () => restart(await saved().then(way), stored, given)),
    };
    return { game, follow };
  }

  return (
    <Loaded key={opening.count} load={start}>
      {(started) =>
        started ? (
          <Following follow={started.follow}>
            <Screen game={started.game} />
          </Following>
        ) : (
          children(begin)
        )
      }
    </Loaded>
  );
}

function Following({ follow, children }: { follow(): void; children: ComponentChildren }) {
  useLayoutEffect(() => watchDevice(follow), []);
  return children;
}
