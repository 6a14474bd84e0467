/** A form, its warning, and a labelled text box. */

import type { ComponentChildren } from 'preact';
import { useFocus } from './focus.js';

export interface Control<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

/** Stops the browser from correcting, suggesting or remembering what is typed. */
export const VERBATIM = {
  autocomplete: 'off',
  autocapitalize: 'off',
  // In small letters it would be set as a property, where any text means true.
  autoCorrect: 'off',
  spellcheck: false,
} as const;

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
  maxLength,
}: Control<string> & { type?: 'text' | 'password'; focus?: boolean; maxLength?: number }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={useFocus<HTMLInputElement>(focus)}
        {...VERBATIM}
        type={type as 'text'}
        dir="auto"
        value={value}
        maxLength={maxLength}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
