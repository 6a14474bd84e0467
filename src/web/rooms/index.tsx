import { useState } from 'preact/hooks';
import { HOST_TEXT, ROOM_TEXT } from '../../messages/rooms.js';
import { Form, TextField } from '../ui/fields.js';
import { Page } from '../ui/page.js';
import { HostRoom } from './host.js';
import { NewRoom } from './new-room.js';
import { PlayerRoom } from './player.js';
import { hostedCodes, loadToken } from './seats.js';

export function Rooms({ route, code = '' }: { route: string; code: string | undefined }) {
  const hostToken = route === 'host' && loadToken('host', code);
  if (hostToken) return <HostRoom code={code} token={hostToken} />;
  if (code) return <PlayerRoom code={code.toUpperCase()} />;
  return route === 'host' ? <NewRoom /> : <Door />;
}

function Door() {
  const [typed, setTyped] = useState('');
  const code = typed
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .slice(0, 20);
  return (
    <Page title={ROOM_TEXT.title}>
      <Form class="card" onSubmit={() => code && location.assign(`#/room/${code}`)}>
        <TextField label={ROOM_TEXT.code} value={typed} onChange={setTyped} focus />
        <button type="submit" class="button primary">
          {ROOM_TEXT.join}
        </button>
      </Form>
      <a class="button" href="#/host">
        {HOST_TEXT.host}
      </a>
      {hostedCodes().map((each) => (
        <a key={each} class="button" href={`#/host/${each}`}>
          {HOST_TEXT.backTo(each)}
        </a>
      ))}
    </Page>
  );
}
