import { useLayoutEffect, useState } from 'preact/hooks';
import { graphemes } from '../../../engine/text.js';
import { playText } from '../../../i18n/text/play.js';
import { teamsText } from '../../../i18n/text/teams.js';
import { Button, Submit } from '../button.js';
import { Form, TextField } from '../fields.js';
import { Keyboard } from './keyboard.js';
import { isForGame } from './typing.js';
import type { PlayProps } from './use-screen.js';

export function SolveForm({ screen, send }: PlayProps) {
  const [text, setText] = useState('');
  const { board, format, isLocal } = screen;
  // A whiteboard may have no keyboard of its own.
  const hasKeys = isLocal && format.hasStandings && board;
  const cancel = (): void => send({ kind: 'cancel' });
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) =>
      event.key === 'Escape' && isForGame(event) && cancel();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <Form class="card" onSubmit={() => send({ kind: 'answer', text })}>
      <TextField label={screen.question} value={text} onChange={setText} focus />
      {hasKeys && (
        <Keyboard
          view={board}
          keys={screen.keys.map((key) => ({ ...key, state: 'unused' }))}
          hinted={undefined}
          chosen={undefined}
          onPress={(key) => setText((typed) => typed + key)}
        />
      )}
      <div class="row">
        {hasKeys && (
          <>
            <Button onClick={() => setText(`${text} `)}>{teamsText.space()}</Button>
            <Button onClick={() => setText(graphemes(text).slice(0, -1).join(''))}>
              {teamsText.rubOut()}
            </Button>
          </>
        )}
        <Button onClick={cancel}>{playText.cancel()}</Button>
        <Submit>{playText.solve()}</Submit>
      </div>
    </Form>
  );
}
