import type { Game } from '../../engine/rules.js';
import { defaultPackId } from '../../words/pack.js';

export const chosenPackId = (
  game: Game,
  { pack, lang }: { pack?: string | undefined; lang: string },
): string => pack ?? defaultPackId(game, lang);
