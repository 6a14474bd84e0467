/** Form controls beyond a plain text box. */
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { locale } from '../../i18n/catalogue.js';
import { formText } from '../../i18n/text/form.js';
import { languageOf, scriptOfLanguage } from '../../languages/alphabets.js';
import { preferences } from '../storage/preferences.js';
import { type Control, TextField } from './fields.js';
import '../styles/choices.css';

type Choices<Value> = { readonly choices: readonly (readonly [value: Value, name: string])[] };

/** A password box turns input methods off, and on Apple's devices allows only Latin keyboards. */
const needsOwnKeyboard = (): boolean =>
  [preferences().lang, languageOf(locale())].some(
    (lang) => scriptOfLanguage(lang) !== 'Latn' || lang === 'vi',
  );

export function SecretField(control: Control<string>) {
  const [peeking, setPeeking] = useState(false);
  const mask = needsOwnKeyboard() ? { class: 'masked' } : { type: 'password' as const };
  return (
    <>
      <TextField {...control} {...(!peeking && mask)} focus />
      <Checkbox label={formText.peek()} value={peeking} onChange={setPeeking} />
    </>
  );
}

export const Checkbox = ({ label, value, onChange }: Control<boolean>) => (
  <label class="checkbox">
    <input
      type="checkbox"
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    {label}
  </label>
);

export function Select<Value>({
  label,
  value,
  onChange,
  choices,
}: Control<Value> & Choices<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.[0] as Value)}
      >
        {choices.map(([choice, name]) => (
          <option key={name} selected={choice === value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Radios<Value>({
  label,
  value,
  onChange,
  choices,
  picture,
  isClosed,
}: Control<Value> &
  Choices<Value> & {
    picture?(value: Value): ComponentChildren;
    isClosed?(value: Value): boolean;
  }) {
  const group = useId();
  return (
    <fieldset class={picture ? 'radios pictured' : 'radios'}>
      <legend>{label}</legend>
      {choices.map(([choice, name]) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            checked={choice === value}
            disabled={isClosed?.(choice)}
            onChange={() => onChange(choice)}
          />
          <span class="radio">
            {picture?.(choice)}
            <span>{name}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** The value is text, so that a wrong one can be refused rather than quietly changed. */
export function Stepper({ label, value, onChange, max }: Control<string> & { max: number }) {
  const id = useId();
  const step = (by: number) => () =>
    onChange(String(Math.max(1, Math.min(max, (Number.parseInt(value, 10) || 0) + by))));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <button type="button" class="button" aria-label={formText.fewer()} onClick={step(-1)}>
          −
        </button>
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <button type="button" class="button" aria-label={formText.more()} onClick={step(1)}>
          +
        </button>
      </div>
    </div>
  );
}
