import type { Game } from '../../engine/rules.js';
import { defaultPackId, type PackSummary } from '../../words/pack.js';

/** The build fills this in. */
declare const PACK_SUMMARIES: readonly Pick<PackSummary, 'id' | 'lang'>[];

export const PACKS = PACK_SUMMARIES;

export const chosenPackId = (
  game: Game,
  { pack, lang }: { pack?: string | undefined; lang: string },
): string => pack ?? defaultPackId(game, lang);

export const loadDailyList = async (id: string): Promise<string> =>
  (await import(`../../../daily/${id}.tsv?raw`)).default;
