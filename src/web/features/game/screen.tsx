/** Shows whichever step the match is at. */

import { useEffect, useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { dayName } from '../../../i18n/intl.js';
import { appText } from '../../../i18n/text/app.js';
import { homeText } from '../../../i18n/text/home.js';
import { teamsText } from '../../../i18n/text/teams.js';
import { dateIn } from '../../../learning/daily.js';
import { formatOf } from '../../../match/formats.js';
import { packTitle } from '../../../present/packs.js';
import type { Screen } from '../../../present/screen.js';
import { isChallenge, type SetUp } from '../../storage/matches.js';
import { loadReader } from '../../storage/reader.js';
import { Button } from '../../ui/button.js';
import { Mute } from '../../ui/feel/mute.js';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { Help } from '../../ui/play/help.js';
import { RoundView } from '../../ui/play/round.js';
import { useScreen } from '../../ui/play/use-screen.js';
import { useSettled, useSingleEnter } from '../../ui/settled.js';
import type { Game } from './game.js';
import { isOneOff } from './open.js';
import { StopDialog } from './stop.js';

const loadResult = () => import('./result.js');

function titleOf(setUp: SetUp, screen: Screen): string {
  if (setUp.link)
    return setUp.settings.title || (isChallenge(setUp) ? homeText.challenge() : screen.title);
  if (screen.format.isLate)
    return dayName(dateIn(setUp.queue?.[0] ?? {}) ?? '', { dateStyle: 'medium' });
  if (setUp.names) return teamsText.title();
  if (setUp.pack && !RULES[screen.game].scored) return packTitle(setUp.pack);
  return formatOf(setUp).repeatsLost ? homeText.practice() : screen.title;
}

export function GameScreen({ game }: { game: Game }) {
  const { setUp } = game;
  const props = { ...useScreen(game.controller), game };
  const { screen } = props;
  const { ask, board, format, news, newsId, view } = screen;
  const theme = game.themeOf(view.roundNumber);
  const isReverse = format.secretFrom === 'head';
  const isCounted = setUp.link
    ? !isOneOff(setUp)
    : format.repeatsLost || RULES[screen.game].endsWithDeck;

  const [readyAt, setReadyAt] = useState(-1);
  const isHandingOver =
    format.secretFrom === 'setter' && news.kind === 'began' && readyAt !== newsId;
  const step = ask === 'spaces' ? 'letter' : ask;
  const isSettled = useSettled(
    [view.roundId, isHandingOver, step, view.interview?.answers.length].join(),
  );
  useSingleEnter();
  // From the first guess, so that a round can end without the network.
  const hasBegun = (board?.turns.length ?? 0) > 0;
  useEffect(() => {
    if (hasBegun) Promise.allSettled([loadResult(), loadReader()]);
  }, [hasBegun]);

  function content() {
    if (ask === 'nothing') {
      return (
        <Loaded key="summary" load={() => import('./summary.js')} quiet>
          {({ Summary }) => <Summary {...props} />}
        </Loaded>
      );
    }
    if (ask === 'waiting' && news.kind === 'refused') {
      return (
        <div class="card step">
          <p role="alert">{news.message}</p>
          <Button primary onClick={game.retry}>
            {appText.tryAgain()}
          </Button>
        </div>
      );
    }
    if (isReverse) {
      return (
        <Loaded key="reverse" load={() => import('./reverse.js')} quiet>
          {({ Reverse }) => <Reverse {...props} theme={theme} />}
        </Loaded>
      );
    }
    if (!board || isHandingOver) {
      return (
        <Loaded key="duel" load={() => import('./duel.js')} quiet>
          {({ DuelSetUp, HandOver }) =>
            board ? (
              <HandOver {...props} onReady={() => setReadyAt(newsId)} />
            ) : (
              <DuelSetUp {...props} />
            )
          }
        </Loaded>
      );
    }
    return (
      <RoundView key={view.roundId} {...props} board={board} theme={theme}>
        <Loaded load={loadResult} quiet>
          {({ Result }) => <Result {...props} board={board} />}
        </Loaded>
      </RoundView>
    );
  }

  const tools = (
    <>
      {isCounted && <span class="quiet">{screen.progress}</span>}
      <Mute />
      {!format.readsAloud && <StopDialog {...props} />}
      {!format.readsAloud && <Help screen={screen} />}
    </>
  );
  const classes = [
    'game',
    isReverse && 'reverse',
    format.readsAloud && 'early',
    !isSettled && 'changing',
  ];
  return (
    <Page
      title={titleOf(setUp, screen)}
      class={classes.filter(Boolean).join(' ')}
      tools={tools}
      {...(format.isLate && { back: { label: homeText.calendar(), to: '#/calendar' } })}
    >
      {content()}
    </Page>
  );
}
