/** A round on the projector. */
import { useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { PLAY_TEXT } from '../../../messages/games.js';
import { HOST_TEXT } from '../../../messages/rooms.js';
import type { RoomState } from '../../../play/rooms/client.js';
import type { Seat } from '../../../play/rooms/protocol.js';
import { roomScene } from '../../../play/rooms/scene.js';
import { Board, Missed, SpacesBoard } from '../../ui/play/board.js';
import { Stage } from '../../ui/play/stage.js';
import { TurnClock } from './status.js';

export function Contest({ state, seat }: { state: RoomState; seat: Seat }) {
  const [clueShown, setClueShown] = useState(false);
  // A refusal here is of the host's own command, and is shown at the desk.
  const scene = roomScene({ ...state, refusal: '' }, seat, { round: seat.round, clueShown });
  const { view, message, result, question, clue } = scene;
  const isShared = seat.rules.mode !== 'race';
  const news = isShared ? (
    <>
      {message} <b>{question}</b>
    </>
  ) : (
    HOST_TEXT.racing(state.overview?.standings ?? [])
  );
  return (
    <>
      {view && isShared && <Stage view={view} theme={seat.rules.theme} />}
      {view &&
        (RULES[view.game].positional ? (
          <SpacesBoard view={view} picked={[]} letter={null} onToggle={null} />
        ) : (
          <Board view={view} />
        ))}
      {view && <Missed view={view} />}
      {clue && (
        <p class="clue" dir="auto">
          {PLAY_TEXT.clue(clue)}
        </p>
      )}
      <p class="lead">
        <span role="status">{result.length > 0 ? result.join(' ') : news}</span>
        <TurnClock seat={seat} />
      </p>
      {scene.hasClue && !clue && (
        <button type="button" class="button" onClick={() => setClueShown(true)}>
          {HOST_TEXT.showClue}
        </button>
      )}
    </>
  );
}
