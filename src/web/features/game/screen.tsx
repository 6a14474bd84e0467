/** Shows whichever step the match is at. */

import { useEffect, useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { dayName } from '../../../i18n/intl.js';
import { homeText } from '../../../i18n/text/home.js';
import { playText } from '../../../i18n/text/play.js';
import { dateIn } from '../../../learning/daily.js';
import { formatOf } from '../../../match/formats.js';
import { packTitle } from '../../../present/packs.js';
import type { Screen } from '../../../present/screen.js';
import { isChallenge, type SetUp } from '../../storage/matches.js';
import { loadReader } from '../../storage/reader.js';
import { Dialog } from '../../ui/dialog.js';
import { Mute } from '../../ui/feel/mute.js';
import { lazy } from '../../ui/lazy.js';
import { Page } from '../../ui/page.js';
import { Help } from '../../ui/play/help.js';
import { RoundView, SolveForm } from '../../ui/play/round.js';
import { useScreen } from '../../ui/play/use-screen.js';
import { useSettled, useSingleEnter } from '../../ui/settled.js';
import type { Game } from './game.js';
import { isOneOff } from './open.js';
import { Stuck } from './stuck.js';

const Summary = lazy(async () => (await import('./summary.js')).Summary);
const Reverse = lazy(async () => (await import('./reverse.js')).Reverse);
const HandOver = lazy(async () => (await import('./duel.js')).HandOver);
const DuelSetUp = lazy(async () => (await import('./duel.js')).DuelSetUp);
const StopChoices = lazy(async () => (await import('./stop.js')).StopChoices);
const Result = lazy(async () => (await import('./result.js')).Result);

const PRELOAD_MS = 300;

/** So that a round which has begun can end without the network. */
const preload = () => Promise.allSettled([Result.preload(), SolveForm.preload(), loadReader()]);

function titleOf(setUp: SetUp, screen: Screen): string {
  if (setUp.link)
    return setUp.settings.title || (isChallenge(setUp) ? homeText.challenge() : screen.title);
  if (screen.format.isLate)
    return dayName(dateIn(setUp.queue?.[0] ?? {}) ?? '', { dateStyle: 'medium' });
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
  useEffect(() => {
    setTimeout(preload, PRELOAD_MS);
  }, []);

  function content() {
    if (ask === 'nothing') {
      return <Summary {...props} />;
    }
    if (ask === 'waiting' && news.kind === 'refused') {
      return <Stuck {...props} />;
    }
    if (isReverse) {
      return <Reverse {...props} theme={theme} />;
    }
    if (!board || isHandingOver) {
      return board ? (
        <HandOver {...props} onReady={() => setReadyAt(newsId)} />
      ) : (
        <DuelSetUp {...props} />
      );
    }
    return (
      <RoundView key={view.roundId} {...props} board={board} theme={theme}>
        <Result {...props} board={board} />
      </RoundView>
    );
  }

  const mayStop = ask !== 'nothing' && !format.readsAloud && (!format.isDaily || screen.can.giveUp);
  const tools = (
    <>
      {isCounted && <span class="quiet">{screen.progress}</span>}
      <Mute />
      {mayStop && (
        <Dialog title={playText.stop()} icon="stop">
          <StopChoices {...props} />
        </Dialog>
      )}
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
