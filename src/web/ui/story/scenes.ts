/** The pictures that load on demand. Their table would weigh on a first visit. */
import type { ComponentChildren } from 'preact';
import type { Theme } from '../../../match/themes.js';
import type { Moment } from '../../../present/story.js';

const SCENES = import.meta.glob<(moment: Moment) => ComponentChildren>(
  ['./scenes/*.tsx', '!./scenes/snowman.tsx'],
  { import: 'Scene' },
);

export const sceneOf = (theme: Theme) => SCENES[`./scenes/${theme}.tsx`]?.();
