/** What a seated player sees, from the lobby to the end of a match. */
import { roomText } from '../../../i18n/text/room.js';
import { DEFAULT_THEME } from '../../../match/themes.js';
import { setterNote } from '../../../present/room.js';
import { refusalIn, type Screen } from '../../../present/screen.js';
import { Warning } from '../../ui/fields.js';
import { Missed } from '../../ui/play/board.js';
import { Leaderboard } from '../../ui/play/leaderboard.js';
import { MissedWords } from '../../ui/play/missed-words.js';
import { Podium } from '../../ui/play/podium.js';
import { PractiseLink } from '../../ui/play/practise-link.js';
import { RoundView } from '../../ui/play/round.js';
import { SecretStep } from '../../ui/play/set-up.js';
import type { PlayProps } from '../../ui/play/use-screen.js';
import { TurnClock } from './status.js';
import '../../styles/result.css';

export function Playing(props: PlayProps) {
  const { screen } = props;
  const { ask, question, board, view, ending, place, format } = screen;
  if (ask === 'secret')
    return <SecretStep {...props} class="card" label={question} action={roomText.setIt()} />;
  if (!board) return <BetweenRounds screen={screen} />;

  const theme = view.settings.theme ?? DEFAULT_THEME;
  return (
    <RoundView {...props} board={board} theme={theme} clock={<TurnClock view={view} />}>
      <div class={`card result ${ending?.tone ?? ''}`}>
        <h2>{ending?.verdict ?? question}</h2>
        {ending && <p dir="auto">{ending.reveal}</p>}
        {setterNote(screen) && <p class="quiet">{setterNote(screen)}</p>}
        <Missed view={board} />
        {(ending || format.boards === 'each') && (
          <p class="quiet">{[...(ending?.remarks ?? []), place, ending && question].join(' ')}</p>
        )}
      </div>
    </RoundView>
  );
}

function BetweenRounds({ screen }: { screen: Screen }) {
  const { view, question, summary, place } = screen;
  const isOver = view.phase === 'finished';
  return (
    <>
      <div class="card result" role="status">
        {isOver && <p class="winners">{summary}</p>}
        {isOver && <Podium screen={screen} />}
        <p class="lead">
          {question} {setterNote(screen)} {isOver && place}
        </p>
        <TurnClock view={view} />
      </div>
      <Warning text={refusalIn(screen)} />
      {view.missed.length > 0 && (
        <div class="card">
          <MissedWords cards={view.missed} lang={view.settings.lang} />
          <PractiseLink view={view} />
        </div>
      )}
      <Leaderboard screen={screen} label={roomText.leaderboard()} />
    </>
  );
}
