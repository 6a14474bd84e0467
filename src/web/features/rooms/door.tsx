/** The way in: a code to join, a room to host, or a room to go back to. */
import { useState } from 'preact/hooks';
import { HOST_TEXT, ROOM_TEXT } from '../../../messages/rooms.js';
import { readCode } from '../../../play/rooms/protocol.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { recentCodes } from './seats.js';

/** `tried` is a code that led nowhere, and `fault` says why. */
export function Door({ tried = '', fault = '' }: { tried?: string; fault?: string }) {
  const [typed, setTyped] = useState(tried);
  const code = readCode(typed).slice(0, 20);

  function enter(): void {
    if (code !== '' && code === tried) location.reload();
    else if (code !== '') location.assign(`#/room/${code}`);
  }

  return (
    <Page title={ROOM_TEXT.title}>
      <Form class="card" onSubmit={enter}>
        <TextField label={ROOM_TEXT.code} value={typed} onChange={setTyped} focus />
        <Warning text={fault} />
        <button type="submit" class="button primary">
          {ROOM_TEXT.join}
        </button>
      </Form>
      {recentCodes('room')
        .filter((each) => each !== tried)
        .map((each) => (
          <a key={each} class="button" href={`#/room/${each}`}>
            {ROOM_TEXT.backTo(each)}
          </a>
        ))}
      <a class="button" href="#/host">
        {HOST_TEXT.host}
      </a>
      {recentCodes('host').map((each) => (
        <a key={each} class="button" href={`#/host/${each}`}>
          {HOST_TEXT.backTo(each)}
        </a>
      ))}
    </Page>
  );
}
