import type { ComponentChildren } from 'preact';
import { withMessages } from '../services/messages.js';
import { Loaded } from './loaded.js';

type Component<Props> = (props: Props) => ComponentChildren;

/** Part of a page that loads when it is first shown. Once it has, or has been preloaded, it shows at once. */
export function lazy<Props extends object>(load: () => Promise<Component<Props>>) {
  let loaded: Component<Props> | undefined;
  const preload = async (): Promise<Component<Props>> => (loaded ??= await withMessages(load()));
  const Part = (props: Props) => (
    <Loaded load={preload} ready={loaded} quiet>
      {(Shown) => <Shown {...props} />}
    </Loaded>
  );
  return Object.assign(Part, { preload });
}
