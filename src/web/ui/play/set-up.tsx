/** The questions that come before a round's first guess. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { refusalIn } from '../../../present/screen.js';
import { Submit } from '../button.js';
import { SecretField, Stepper } from '../choices.js';
import { Form, Warning } from '../fields.js';
import type { PlayProps } from './use-screen.js';

interface StepProps extends PlayProps {
  readonly class: string;
  /** The name of the button that goes on. */
  readonly action: string;
  readonly children?: ComponentChildren;
}

export function SecretStep({
  screen,
  send,
  class: name,
  action,
  label,
  children,
}: StepProps & { label: string }) {
  const [text, setText] = useState('');
  return (
    <Form class={name} onSubmit={() => send({ kind: 'answer', text })}>
      {children}
      <SecretField label={label} value={text} onChange={setText} />
      <Warning text={refusalIn(screen)} />
      <Submit>{action}</Submit>
    </Form>
  );
}

export function NumberStep(props: StepProps & { usual: number; max: number }) {
  const { screen, send, class: name, action, usual, max, children } = props;
  const [text, setText] = useState(String(Math.min(usual, max)));
  return (
    <Form class={name} onSubmit={() => send({ kind: 'answer', text })}>
      <Stepper label={screen.question} value={text} onChange={setText} max={max} />
      <Warning text={refusalIn(screen)} />
      <Submit focus>{action}</Submit>
      {children}
    </Form>
  );
}
