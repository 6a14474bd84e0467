/** A player's way to a seat. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { roomText } from '../../../i18n/text/room.js';
import { explainFault } from '../../../present/room.js';
import { needsName } from '../../../rooms/client.js';
import { recordRound, saveToken } from '../../storage/seats.js';
import { Submit } from '../../ui/button.js';
import { Mute } from '../../ui/feel/mute.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { LinkStatus } from '../../ui/link-status.js';
import { Notice, Page } from '../../ui/page.js';
import { Help } from '../../ui/play/help.js';
import { type Seat, useRoom } from '../../ui/play/use-room.js';
import { Door } from './door.js';
import { Playing } from './playing.js';
import { Progress } from './status.js';

export function PlayerRoom({ seat }: { seat: Seat }) {
  const { code, token } = seat;
  const [name, setName] = useState('');
  const [attempt, setAttempt] = useState<{ name: string } | undefined>(undefined);
  const { client, play } = useRoom(seat, attempt);
  const { connection } = client;
  const { fault } = connection;
  const title = roomText.room({ code });

  const view = play?.screen.view;
  useLayoutEffect(() => {
    if (view?.outcome) recordRound(code, token, view);
  }, [view?.roundId, view?.phase]);

  function join(): void {
    saveToken('room', code, token);
    setAttempt({ name });
  }

  // The host may yet unlock the room, or make space.
  if (
    fault &&
    (needsName(connection) || fault.code === 'locked' || fault.code === 'too-many-seats')
  ) {
    return (
      <Page title={title} class="game">
        <Form class="card step" onSubmit={join}>
          <TextField
            label={roomText.nickname()}
            value={name}
            onChange={setName}
            maxLength={100}
            focus
          />
          <Warning text={fault.code === 'no-seat' ? '' : explainFault(fault)} />
          <Submit>{roomText.join()}</Submit>
        </Form>
      </Page>
    );
  }
  if (fault?.code === 'removed') return <Notice title={title} text={explainFault(fault)} />;
  if (fault) return <Door tried={code} fault={explainFault(fault)} />;
  const tools = play && (
    <>
      <Progress screen={play.screen} />
      <Mute />
      <Help screen={play.screen} />
    </>
  );
  return (
    <Page title={play ? code : title} class={play?.screen.board ? 'game' : 'page'} tools={tools}>
      <LinkStatus connection={connection} />
      {play && <Playing key={play.screen.view.roundId} {...play} />}
    </Page>
  );
}
