/** A round in play: the picture, the board, what was just said, and the controls. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import type { View } from '../../../engine/view.js';
import { gameText } from '../../../i18n/text/game.js';
import { playText } from '../../../i18n/text/play.js';
import { themeText } from '../../../i18n/text/theme.js';
import type { Theme } from '../../../match/themes.js';
import type { Screen } from '../../../present/screen.js';
import { speakBoard } from '../../../present/spoken.js';
import { useFeel } from '../feel/use-feel.js';
import { lazy } from '../lazy.js';
import { Board } from './board.js';
import { Clue } from './clue.js';
import { Controls } from './controls.js';
import { Stage } from './stage.js';
import type { PlayProps } from './use-screen.js';

interface Props extends PlayProps {
  readonly board: View;
  readonly theme: Theme;
  /** Stands beside the words that say whose turn it is. */
  readonly clock?: ComponentChildren;
  /** Shown in place of the controls when there is nothing to guess. */
  readonly children: ComponentChildren;
}

const NumberStep = lazy(async () => (await import('./set-up.js')).NumberStep);
const SpacesBoard = lazy(async () => (await import('./numbered-board.js')).SpacesBoard);
const Told = lazy(async () => (await import('./told.js')).Told);
export const SolveForm = lazy(async () => (await import('./solve-form.js')).SolveForm);

const USUAL_SPACES = 3;
const LINGER_MS = 200;

export function RoundView({ screen, board, theme, send, clock, children }: Props) {
  const { ask, news, newsId, letter, ending, view } = screen;
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [nudge, setNudge] = useState({ text: '', newsId: -1 });
  const { positional } = RULES[screen.game];
  const isGuessing = ask === 'letter' || ask === 'spaces';

  useFeel(screen);

  // The keys stay for a moment, so that the last guess shows as quickly as any other.
  const [hadKeys, setHadKeys] = useState(isGuessing);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setHadKeys(isGuessing), isGuessing ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [isGuessing]);

  function toggle(space: number): void {
    if (board.board[space]?.kind !== 'blank') return;
    // One pick too many lets the oldest go, in plain sight and before anything is checked.
    setPicked((now) =>
      now.includes(space)
        ? now.filter((each) => each !== space)
        : [...now, space].slice(-board.spacesAllowed),
    );
    setNudge({ text: '', newsId: -1 });
  }

  function check(): void {
    if (letter === null) setNudge({ text: playText.needLetter(), newsId });
    else if (picked.length === 0) setNudge({ text: playText.needBlank(), newsId });
    else {
      send({ kind: 'pick', numbers: picked });
      setPicked([]);
    }
  }

  function controls() {
    if (isGuessing || (hadKeys && board.status !== 'playing'))
      return (
        <Controls
          screen={screen}
          board={board}
          send={send}
          spaces={positional ? { toggle, check } : null}
        />
      );
    if (ask === 'solution') return <SolveForm screen={screen} send={send} />;
    if (ask !== 'spacesAllowed') return children;
    const limits = { usual: USUAL_SPACES, max: board.board.length };
    return (
      <NumberStep screen={screen} send={send} class="card" action={playText.start()} {...limits} />
    );
  }

  const isNudged = nudge.newsId === newsId;
  const spoken = [speakBoard(board), ending?.verdict, ending?.reveal].filter(Boolean).join(' ');
  return (
    <>
      <Stage total={view.totals.score} view={board} theme={theme} />
      <div class={ending && !hadKeys ? 'puzzle over' : 'puzzle'}>
        {positional ? (
          <SpacesBoard
            view={board}
            picked={isGuessing ? picked : []}
            hinted={screen.hint?.spaces}
            letter={letter}
            onToggle={isGuessing ? toggle : null}
          />
        ) : (
          <Board view={board} />
        )}
        {view.told === null ? <Clue screen={screen} /> : <Told screen={screen} lang={board.lang} />}
        <p
          class={`message ${isNudged || news.tone === 'warning' ? 'refused' : news.tone}`}
          role="status"
        >
          <span key={newsId}>
            {isNudged ? nudge.text : messageOf(screen, board, theme)}
            {news.kind === 'guessed' && <span class="unseen"> {spoken}</span>}
          </span>
        </p>
        {screen.turn && (
          <p class="your-turn">
            <span role="alert">{screen.turn}</span>
            {clock}
          </p>
        )}
      </div>
      <div class="controls">{controls()}</div>
    </>
  );
}

function messageOf({ ask, news, game, aside, view }: Screen, board: View, theme: Theme): string {
  const { positional, inOrder, secretChanges, hidesDigits } = RULES[game];
  // A guess that is made while a hint is awaited still gets its answer.
  if (aside) return news.kind === 'guessed' ? `${news.message} ${aside}` : aside;
  if (ask === 'spacesAllowed') return gameText.spacesAdvice();
  if (news.kind === 'began' && !secretChanges && !positional && !inOrder)
    return playText.begin({ hasKeys: board.keys.length > 10, goal: themeText.goal({ theme }) });
  // The clue has a place of its own.
  const message = news.kind === 'clue' ? '' : news.message;
  if (message !== '' || (ask !== 'letter' && ask !== 'spaces')) return message;
  return positional
    ? playText.tapBlanks({ allowed: board.spacesAllowed })
    : gameText.askLetter({ digits: hidesDigits && !view.settings.noDigits });
}
