/** A player's way to a seat. */
import { useState } from 'preact/hooks';
import { ROOM_TEXT } from '../../../messages/rooms.js';
import { faultOf, needsName } from '../../../play/rooms/client.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { GameHelp } from '../../ui/play/help.js';
import { Door } from './door.js';
import { Playing } from './playing.js';
import { loadToken, newToken, saveToken } from './seats.js';
import { LinkStatus, Progress } from './status.js';
import { useRoom } from './use-room.js';

export function PlayerRoom({ code }: { code: string }) {
  const [token] = useState(() => loadToken('room', code) ?? newToken());
  const [name, setName] = useState('');
  const [attempt, setAttempt] = useState<{ name: string } | undefined>(undefined);
  const [state, send] = useRoom(code, token, attempt);
  const { seat, link } = state;
  const title = ROOM_TEXT.room(code);
  const fault = faultOf(state);

  function join(): void {
    saveToken('room', code, token);
    setAttempt({ name });
  }

  // The host may yet unlock the room, or make space.
  if (needsName(state) || link === 'locked' || link === 'room-full') {
    return (
      <Page title={title} class="game">
        <Form class="card step" onSubmit={join}>
          <TextField
            label={ROOM_TEXT.nickname}
            value={name}
            onChange={setName}
            maxLength={100}
            focus
          />
          <Warning text={link === 'no-seat' ? '' : (fault ?? '')} />
          <button type="submit" class="button primary">
            {ROOM_TEXT.join}
          </button>
        </Form>
      </Page>
    );
  }
  if (fault) return <Door tried={code} fault={fault} />;
  const tools = seat && (
    <>
      <Progress seat={seat} />
      <GameHelp game={seat.view?.game ?? seat.rules.game} />
    </>
  );
  return (
    <Page title={seat ? code : title} class={seat?.view ? 'game' : 'page'} tools={tools}>
      <LinkStatus state={state} />
      {seat && <Playing key={seat.round} state={state} seat={seat} send={send} />}
    </Page>
  );
}
