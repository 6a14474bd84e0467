import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appText } from '../../i18n/text/app.js';
import { refusalText } from '../../i18n/text/refusal.js';
import { Button } from './button.js';
import { Notice } from './page.js';

interface Props<Value> {
  /** Called once. Give the component a new key to load again. */
  readonly load: () => Promise<Value>;
  /** What `load` would give, if that is known already. */
  readonly ready?: Value | undefined;
  /** For part of a page, which shows nothing while it loads. */
  readonly quiet?: boolean;
  readonly children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ load, ready, quiet, children }: Props<Value>): ComponentChildren {
  const [state, setState] = useState<{ value: Value } | 'loading' | 'failed'>(
    ready ? { value: ready } : 'loading',
  );
  useLayoutEffect(() => {
    if (ready) return;
    load().then(
      (value) => setState({ value }),
      () => setState('failed'),
    );
  }, []);

  if (state === 'loading' && quiet) return null;
  if (state === 'loading') return <main class="page centred loading">{appText.loading()}</main>;
  if (state !== 'failed') return children(state.value);
  const text = refusalText.unavailable();
  const retry = (
    <Button primary onClick={() => location.reload()}>
      {appText.tryAgain()}
    </Button>
  );
  return quiet ? (
    <div class="stack">
      <p role="alert">{text}</p>
      {retry}
    </div>
  ) : (
    <Notice title={appText.problem()} text={text}>
      {retry}
    </Notice>
  );
}
