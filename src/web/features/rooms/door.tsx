/** The way in: a code to join, a room to host, or a room to go back to. */

import { useState } from 'preact/hooks';
import { hostText } from '../../../i18n/text/host.js';
import { roomText } from '../../../i18n/text/room.js';
import { readCode } from '../../../rooms/protocol.js';
import { recentCodes } from '../../storage/seats.js';
import { useStored } from '../../storage/use-stored.js';
import { Submit } from '../../ui/button.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';

/** `tried` is a code that led nowhere, and `fault` says why. */
export function Door({ tried = '', fault = '' }: { tried?: string; fault?: string }) {
  const [typed, setTyped] = useState(tried);
  const { value: [played, hosted] = [[], []] } = useStored(() =>
    Promise.all([recentCodes('room'), recentCodes('host')]),
  );
  const code = readCode(typed).slice(0, 20);

  function enter(): void {
    if (code !== '' && code === tried) location.reload();
    else if (code !== '') location.assign(`#/room/${code}`);
  }

  return (
    <Page title={roomText.title()}>
      <Form class="card" onSubmit={enter}>
        <TextField label={roomText.code()} value={typed} onChange={setTyped} focus />
        <Warning text={fault} />
        <Submit>{roomText.join()}</Submit>
      </Form>
      {played
        .filter((each) => each !== tried)
        .map((each) => (
          <a key={each} class="button" href={`#/room/${each}`}>
            {roomText.backTo({ code: each })}
          </a>
        ))}
      <a class="button" href="#/host">
        {hostText.host()}
      </a>
      {hosted.map((each) => (
        <a key={each} class="button" href={`#/host/${each}`}>
          {hostText.backTo({ code: each })}
        </a>
      ))}
    </Page>
  );
}
