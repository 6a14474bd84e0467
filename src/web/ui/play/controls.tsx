/** What the player guesses with. */
import { useState } from 'preact/hooks';
import type { View } from '../../../engine/view.js';
import { capital } from '../../../languages/letters.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import { Form, TextField } from '../fields.js';
import { Icon } from '../icon.js';
import { Keyboard } from './keyboard.js';
import type { StepProps } from './set-up.js';
import { Typing } from './typing.js';

interface Props extends StepProps {
  readonly view: View;
  /** For a game whose guesses name spaces. */
  readonly spaces: { toggle(space: number): void; check(): void } | null;
}

export function Controls({ scene, view, send, spaces }: Props) {
  function onType(text: string): void {
    if (text === '?') send({ kind: 'hint' });
    else if (spaces && /^\d$/.test(text)) spaces.toggle(Number(text));
    else send({ kind: 'key', text });
  }

  return (
    <>
      <div class="row actions">
        {scene.hasClue && (
          <button
            type="button"
            class="button"
            aria-disabled={scene.clue !== null}
            onClick={() => send({ kind: 'clue' })}
          >
            <Icon name="clue" />
            {ROUND_TEXT.clue}
          </button>
        )}
        <button type="button" class="button" onClick={() => send({ kind: 'solve' })}>
          {ROUND_TEXT.solve}
        </button>
        {scene.hasHints && (
          <button type="button" class="button" onClick={() => send({ kind: 'hint' })}>
            {ROUND_TEXT.hint}
          </button>
        )}
        <Typing visible={view.needsTyping} onType={onType} onEnter={spaces?.check} />
        {spaces && (
          <button type="button" class="button primary" onClick={spaces.check}>
            {ROUND_TEXT.check(scene.letter && capital(scene.letter, view.lang))}
          </button>
        )}
      </div>
      <Keyboard
        view={view}
        hinted={scene.hint?.key}
        chosen={spaces ? scene.letter : undefined}
        onPress={(text) => send({ kind: 'key', text })}
      />
    </>
  );
}

export function SolveForm({ scene, send }: StepProps) {
  const [text, setText] = useState('');
  return (
    <Form class="card" onSubmit={() => send({ kind: 'answer', text })}>
      <TextField label={scene.question} value={text} onChange={setText} focus />
      <div class="row">
        <button type="button" class="button" onClick={() => send({ kind: 'cancel' })}>
          {ROUND_TEXT.cancel}
        </button>
        <button type="submit" class="button primary">
          {ROUND_TEXT.solve}
        </button>
      </div>
    </Form>
  );
}
