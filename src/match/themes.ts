export const THEMES = [
  'gallows',
  'snowman',
  'rocket',
  'flower',
  'dinosaur',
  'treasure',
  'balloon',
  'sandcastle',
  'cake',
] as const;
export type Theme = (typeof THEMES)[number];

export const DEFAULT_THEME: Theme = 'gallows';
