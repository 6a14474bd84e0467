/** The way in: a code to join, a room to host, or a room to go back to. */

import { useState } from 'preact/hooks';
import { hostText } from '../../../i18n/text/host.js';
import { roomText } from '../../../i18n/text/room.js';
import { kindOfCode, readCode } from '../../../rooms/codes.js';
import { peekAt } from '../../../rooms/socket.js';
import { recentSeats } from '../../storage/seats.js';
import { useStored } from '../../storage/use-stored.js';
import { Submit } from '../../ui/button.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';

/** Fewer than the wrong codes that the server allows, because each may have expired. */
const MOST_ROOMS = 8;

async function liveRooms() {
  const seats = (await recentSeats()).slice(0, MOST_ROOMS);
  const replies = await peekAt(
    location.href,
    seats.map(({ code }) => code),
  );
  return seats.flatMap(({ role, code }, index) => {
    const reply = replies[index];
    const about = reply?.ok && reply.about;
    return about ? { role, code, title: about.title || hostText.format(about) } : [];
  });
}

/** `tried` is a code that led nowhere, and `fault` says why. */
export function Door({ tried = '', fault = '' }: { tried?: string; fault?: string }) {
  const [typed, setTyped] = useState(tried);
  const { value: rooms = [] } = useStored(liveRooms);
  const code = readCode(typed).slice(0, 20);

  function enter(): void {
    if (code !== '' && code === tried) location.reload();
    else if (code !== '') location.assign(`#/${kindOfCode(code)}/${code}`);
  }

  return (
    <Page title={roomText.title()}>
      <Form class="card" onSubmit={enter}>
        <TextField label={roomText.code()} value={typed} onChange={setTyped} focus />
        <Warning text={fault} />
        <Submit>{roomText.join()}</Submit>
      </Form>
      <a class="button" href="#/host">
        {hostText.host()}
      </a>
      {rooms
        .filter((room) => room.code !== tried)
        .map((room) => (
          <a key={room.role + room.code} class="button" href={`#/${room.role}/${room.code}`}>
            {(room.role === 'host' ? hostText : roomText).backTo(room)}
          </a>
        ))}
    </Page>
  );
}
