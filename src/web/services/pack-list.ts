import type { PackSummary } from '../../words/pack.js';

/** The build fills this in. */
declare const PACK_SUMMARIES: readonly Pick<PackSummary, 'id' | 'lang'>[];

export const PACKS = PACK_SUMMARIES;
