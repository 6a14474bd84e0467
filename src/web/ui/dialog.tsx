import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { appText } from '../../i18n/text/app.js';
import { Button } from './button.js';
import { Icon, type IconName } from './icon.js';

interface Props {
  readonly title: string;
  /** Stands for the title on the button. */
  readonly icon?: IconName;
  readonly class?: string;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

/** Safari has had dialogs since 15.4. */
async function showModal(dialog: HTMLDialogElement): Promise<void> {
  if (!dialog.showModal) (await import('dialog-polyfill')).default.registerDialog(dialog);
  dialog.showModal();
}

/** A button, and the dialog that it opens. The children are drawn only while it is open. */
export function Dialog({ title, icon, class: name, primary, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  useLayoutEffect(() => {
    if (isOpen && dialog.current) showModal(dialog.current);
  }, [isOpen]);

  return (
    <>
      <button
        type="button"
        class={icon ? 'tool' : primary ? 'button primary' : 'button'}
        aria-label={title}
        onClick={() => setIsOpen(true)}
      >
        {icon ? <Icon name={icon} /> : title}
      </button>
      <dialog ref={dialog} class={name} aria-label={title} onClose={() => setIsOpen(false)}>
        {isOpen && (
          <div class="stack">
            <div class="dialog-head">
              <h2>{title}</h2>
              <Button onClick={() => dialog.current?.close()}>{appText.close()}</Button>
            </div>
            {children}
          </div>
        )}
      </dialog>
    </>
  );
}
