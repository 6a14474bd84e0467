import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { ROUND_TEXT } from '../../messages/web.js';
import { Icon, type IconName } from './icon.js';

interface Props {
  readonly title: string;
  /** Stands for the title on the button. */
  readonly icon?: IconName;
  readonly class?: string;
  onOpen?(): void;
  readonly children: ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Dialog({ title, icon, class: name, onOpen, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);

  function open(): void {
    dialog.current?.showModal();
    onOpen?.();
  }

  return (
    <>
      <button type="button" class={icon ? 'tool' : 'button'} aria-label={title} onClick={open}>
        {icon ? <Icon name={icon} /> : title}
      </button>
      <dialog ref={dialog} class={name} aria-label={title}>
        <div class="stack">
          <div class="dialog-head">
            <h2>{title}</h2>
            <button type="button" class="button" onClick={() => dialog.current?.close()}>
              {ROUND_TEXT.close}
            </button>
          </div>
          {children}
        </div>
      </dialog>
    </>
  );
}
