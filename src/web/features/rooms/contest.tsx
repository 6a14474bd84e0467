/** A round on the projector. */
import { RULES } from '../../../engine/rules.js';
import { hostText } from '../../../i18n/text/host.js';
import { DEFAULT_THEME } from '../../../match/themes.js';
import { setterNote } from '../../../present/room.js';
import type { Screen } from '../../../present/screen.js';
import { Button } from '../../ui/button.js';
import { Board, Missed } from '../../ui/play/board.js';
import { SpacesBoard } from '../../ui/play/numbered-board.js';
import { Stage } from '../../ui/play/stage.js';
import type { PlayProps } from '../../ui/play/use-screen.js';
import { TurnClock } from './status.js';

function commentaryOn({ ending, format, news, question, standings }: Screen) {
  if (ending) return [ending.verdict, ending.reveal, ...ending.remarks].join(' ');
  if (format.boards === 'each') {
    const finished = standings.filter(({ status }) => status !== 'playing').length;
    return hostText.racing({ finished, players: standings.length });
  }
  // A refusal here is of the host's own command, and is shown at the desk.
  return (
    <>
      {news.kind === 'guessed' && news.message} <b>{question}</b>
    </>
  );
}

export function Contest({ screen, send }: PlayProps) {
  const { view, board, format, clue, can } = screen;
  const theme = view.settings.theme ?? DEFAULT_THEME;
  return (
    <>
      {board && format.boards === 'shared' && (
        <Stage total={view.totals.score} view={board} theme={theme} />
      )}
      {board &&
        (RULES[board.game].positional ? (
          <SpacesBoard view={board} picked={[]} letter={null} onToggle={null} />
        ) : (
          <Board view={board} />
        ))}
      {board && <Missed view={board} />}
      {clue && (
        <p class="clue" dir="auto">
          {clue}
        </p>
      )}
      <p class="lead">
        <span role="status">
          {commentaryOn(screen)} {setterNote(screen)}
        </span>
        <TurnClock view={view} />
      </p>
      {can.clue && <Button onClick={() => send({ kind: 'clue' })}>{hostText.showClue()}</Button>}
    </>
  );
}
