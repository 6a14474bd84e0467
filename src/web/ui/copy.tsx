import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formText } from '../../i18n/text/form.js';
import { Button } from './button.js';
import '../styles/fields.css';

interface Props {
  readonly text: string;
  readonly label: string;
  readonly action: string;
  /** More buttons, to stand beside the one that copies. */
  readonly children?: ComponentChildren;
}

/** The text is on show, because plain HTTP has no clipboard API and copying may fail. */
export function Copyable({ text, label, action, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(formText.copied());
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome(document.execCommand('copy') ? formText.copied() : formText.copyYourself());
    }
  }

  return (
    <div class="copyable">
      <textarea ref={box} readOnly rows={3} aria-label={label} value={text} />
      <div class="row">
        <Button primary onClick={copy}>
          {action}
        </Button>
        {children}
      </div>
      <p class="quiet" role="status">
        {outcome}
      </p>
    </div>
  );
}
