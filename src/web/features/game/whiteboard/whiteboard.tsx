/** Teams at one screen. What is read is high and large, and what is touched is low. */
import { useState } from 'preact/hooks';
import { appText } from '../../../../i18n/text/app.js';
import { gameText } from '../../../../i18n/text/game.js';
import { homeText } from '../../../../i18n/text/home.js';
import { playText } from '../../../../i18n/text/play.js';
import { resultText } from '../../../../i18n/text/result.js';
import { teamsText } from '../../../../i18n/text/teams.js';
import { isGuessing } from '../../../../present/inputs.js';
import { refusalIn } from '../../../../present/screen.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { Mute } from '../../../ui/feel/mute.js';
import { useFocus } from '../../../ui/focus.js';
import { Page } from '../../../ui/page.js';
import { Help } from '../../../ui/play/help.js';
import { Leaderboard } from '../../../ui/play/leaderboard.js';
import { Podium } from '../../../ui/play/podium.js';
import { RoundView } from '../../../ui/play/round.js';
import { useScreen } from '../../../ui/play/use-screen.js';
import { Verdict } from '../../../ui/play/verdict.js';
import { useSettled, useSingleEnter } from '../../../ui/settled.js';
import type { Game, GameProps } from '../game.js';
import { StopChoices } from '../stop.js';
import { Stuck } from '../stuck.js';
import { Scores } from './scores.js';
import { TurnTimer } from './turn-timer.js';
import '../../../styles/whiteboard.css';

export function Whiteboard({ game }: { game: Game }) {
  const props = { ...useScreen(game.controller), game };
  const { screen, send } = props;
  const { ask, board, view, ending, can } = screen;
  const { title, turnSeconds } = view.settings;
  const [isPaused, setPaused] = useState(false);
  const isSettled = useSettled(`${view.roundId} ${view.phase}`);
  useSingleEnter();

  const isOver = ask === 'nothing';
  const tools = !isOver && (
    <>
      <span class="quiet">{screen.progress}</span>
      <Mute />
      <Dialog title={playText.stop()} icon="stop">
        <StopChoices {...props} />
      </Dialog>
      <Help screen={screen} />
    </>
  );
  const timer = turnSeconds && (
    <TurnTimer
      screen={screen}
      send={send}
      seconds={turnSeconds}
      isPaused={isPaused}
      pause={() => setPaused(true)}
    />
  );
  return (
    <Page
      title={title || homeText.teams()}
      class={`game whiteboard${isSettled ? '' : ' changing'}`}
      tools={tools}
    >
      {isOver && <Winners {...props} />}
      {ask === 'waiting' && refusalIn(screen) && <Stuck {...props} />}
      {board && (
        <>
          <Scores screen={screen} />
          <RoundView
            key={view.roundId}
            {...props}
            board={board}
            theme={game.themeOf(view.roundNumber)}
            clock={timer}
          >
            {ending && (
              <div class={`card result ${ending.tone}`}>
                <Verdict ending={ending} board={board} />
                <div class="row">
                  {ask === 'again' && (
                    <Button onClick={() => send({ kind: 'finish' })}>{teamsText.finish()}</Button>
                  )}
                  <Button primary focus={isSettled} onClick={() => send({ kind: 'next' })}>
                    {ask === 'again' ? resultText.nextWord() : resultText.seeResults()}
                  </Button>
                </div>
              </div>
            )}
          </RoundView>
          <div class="row referee">
            <Button aria-disabled={!can.back} onClick={() => send({ kind: 'back' })}>
              {teamsText.undo()}
            </Button>
            {isGuessing(screen) && (
              <Button onClick={() => send({ kind: 'pass' })}>{teamsText.pass()}</Button>
            )}
            {isGuessing(screen) && turnSeconds && (
              <Button onClick={() => setPaused(!isPaused)}>{teamsText.pause({ isPaused })}</Button>
            )}
            {document.fullscreenEnabled && (
              <Button class="button full-screen" onClick={toggleFullScreen}>
                {teamsText.fullScreen()}
              </Button>
            )}
          </div>
        </>
      )}
    </Page>
  );
}

const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

const Winners = ({ screen, game }: GameProps) => (
  <div class="card step ceremony">
    <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
      {screen.summary || resultText.finished()}
    </h2>
    <Podium screen={screen} />
    <Leaderboard screen={screen} label={gameText.standings()} />
    <div class="row">
      <Button primary onClick={() => game.restart()}>
        {resultText.startAgain()}
      </Button>
      <a class="button" href="#/">
        {appText.home()}
      </a>
    </div>
  </div>
);
