import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { APP_TEXT } from '../../messages/web.js';
import { Notice } from './page.js';

interface Props<Value> {
  /** Called once. Give the component a new key to load again. */
  readonly load: () => Promise<Value>;
  /** For part of a page, which shows nothing while it loads. */
  readonly quiet?: boolean;
  readonly children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ load, quiet, children }: Props<Value>): ComponentChildren {
  const [state, setState] = useState<{ value: Value } | 'loading' | 'failed'>('loading');
  useLayoutEffect(() => {
    load().then(
      (value) => setState({ value }),
      () => setState('failed'),
    );
  }, []);

  if (state === 'loading' && quiet) return null;
  if (state === 'loading') return <main class="page centred loading">{APP_TEXT.loading}</main>;
  if (state !== 'failed') return children(state.value);
  return (
    <Notice title={APP_TEXT.problem} text={APP_TEXT.loadFailed}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {APP_TEXT.tryAgain}
      </button>
    </Notice>
  );
}
