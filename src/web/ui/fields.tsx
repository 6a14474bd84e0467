/** A form, its warning, and a labelled text box. */

import type { ComponentChildren } from 'preact';
import { useFocus } from './focus.js';
import { VERBATIM } from './verbatim.js';
import '../styles/fields.css';

export interface Control<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export function Form({
  onSubmit,
  class: name = 'stack',
  children,
}: {
  onSubmit(): void;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    // The engine checks the answers, and words its own refusals.
    <form
      class={name}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

export const Warning = ({ text }: { text: string }) => (
  <p class="warning" role="alert">
    {text}
  </p>
);

export function TextField({
  label,
  value,
  onChange,
  type = 'text',
  focus = false,
  ...rest
}: Control<string> & {
  type?: 'text' | 'password' | 'date';
  class?: string;
  focus?: boolean;
  maxLength?: number;
  inputMode?: 'text' | 'numeric';
}) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={useFocus<HTMLInputElement>(focus)}
        {...VERBATIM}
        type={type as 'text'}
        dir="auto"
        value={value}
        {...rest}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
