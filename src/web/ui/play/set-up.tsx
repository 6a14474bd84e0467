/** The questions that come before a round's first guess. */
import { useState } from 'preact/hooks';
import { MAX_MISSES, RULES } from '../../../engine/rules.js';
import { SCREEN_TEXT } from '../../../messages/terminal.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import type { Scene } from '../../../play/scene.js';
import type { Action } from '../../../play/sitting.js';
import { Form, SecretField, Stepper, Warning } from '../fields.js';
import { Icon } from '../icon.js';
import { useFocus } from '../page.js';

export interface StepProps {
  readonly scene: Scene;
  send(action: Action): void;
}

const refusalIn = ({ news, message }: Scene): string => (news === 'refused' ? message : '');

export function SecretStep({ scene, send }: StepProps) {
  const [text, setText] = useState('');
  return (
    <Form class="card step" onSubmit={() => send({ kind: 'answer', text })}>
      <h2>{SCREEN_TEXT.lookAway(scene.players)}</h2>
      <SecretField label={ROUND_TEXT.secretLabel(scene.players)} value={text} onChange={setText} />
      <Warning text={refusalIn(scene)} />
      <button type="submit" class="button primary">
        {ROUND_TEXT.next}
      </button>
    </Form>
  );
}

interface NumberProps extends StepProps {
  readonly usual: number;
  readonly max: number;
  readonly class: string;
  readonly action: string;
}

export function NumberStep({ scene, send, usual, max, class: name, action }: NumberProps) {
  const [text, setText] = useState(String(Math.min(usual, max)));
  return (
    <Form class={name} onSubmit={() => send({ kind: 'answer', text })}>
      <Stepper label={scene.question} value={text} onChange={setText} max={max} />
      <Warning text={refusalIn(scene)} />
      <button ref={useFocus<HTMLButtonElement>()} type="submit" class="button primary">
        {action}
      </button>
    </Form>
  );
}

export const MissesStep = (props: StepProps) => (
  <NumberStep
    {...props}
    class="card step"
    usual={RULES[props.scene.game].misses}
    max={MAX_MISSES}
    action={ROUND_TEXT.next}
  />
);

export function HandOver({ scene, onReady }: { scene: Scene; onReady(): void }) {
  return (
    <div class="card step hand-over">
      <Icon name="duel" />
      <h2 id="hand-over">{ROUND_TEXT.handOver(scene.players)}</h2>
      <p>{ROUND_TEXT.handOverDetail}</p>
      <button
        ref={useFocus<HTMLButtonElement>()}
        type="button"
        class="button primary"
        aria-describedby="hand-over"
        onClick={onReady}
      >
        {ROUND_TEXT.ready}
      </button>
    </div>
  );
}
