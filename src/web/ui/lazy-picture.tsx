import { Loaded } from './loaded.js';

/** For the screens of a first visit, which seldom show one. */
export const LazyPicture = ({ emoji }: { emoji: string }) => (
  <Loaded load={() => import('./picture.js').catch(() => undefined)} quiet>
    {(loaded) => (loaded ? <loaded.Picture emoji={emoji} /> : emoji)}
  </Loaded>
);
