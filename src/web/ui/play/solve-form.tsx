import { useLayoutEffect, useState } from 'preact/hooks';
import { playText } from '../../../i18n/text/play.js';
import { Button, Submit } from '../button.js';
import { Form, TextField } from '../fields.js';
import { isForGame } from './typing.js';
import type { PlayProps } from './use-screen.js';

export function SolveForm({ screen, send }: PlayProps) {
  const [text, setText] = useState('');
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
      <div class="row">
        <Button onClick={cancel}>{playText.cancel()}</Button>
        <Submit>{playText.solve()}</Submit>
      </div>
    </Form>
  );
}
