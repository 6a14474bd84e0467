/** A picture, at one moment of its story. Each one's art loads when it is first shown. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import type { Theme } from '../../../match/themes.js';
import type { Moment } from '../../../present/story.js';
import { Scene as Snowman } from './scenes/snowman.js';
import './motion.css';

export const PAY_OFF: Moment = { progress: 1, misses: 0, missesAllowed: 1, status: 'won' };

/** Home shows the snowman, which weighs less here than as five files of its own. */
const scenes = new Map<Theme, (moment: Moment) => ComponentChildren>([['snowman', Snowman]]);

/** If the art can't load, play goes on without it. */
const loadScene = (theme: Theme): Promise<unknown> =>
  import('./scenes.js')
    .then(({ sceneOf }) => sceneOf(theme))
    .then((Scene) => Scene && scenes.set(theme, Scene))
    .catch(() => {});

interface Props {
  readonly theme: Theme;
  readonly moment: Moment;
  /** Unset for a picture that only decorates, and so keeps still. */
  readonly label?: string;
}

export function Story({ theme, moment, label }: Props) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const Scene = scenes.get(theme);
  useLayoutEffect(() => {
    if (!Scene) loadScene(theme).then(redraw);
  }, [theme]);
  const { progress, misses, missesAllowed, status } = moment;
  const scene = useMemo(
    () => Scene && <Scene {...moment} />,
    [Scene, progress, misses, missesAllowed, status],
  );
  return (
    <svg
      class={label ? `story ${status}` : 'story'}
      viewBox="0 0 320 200"
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {scene}
    </svg>
  );
}
