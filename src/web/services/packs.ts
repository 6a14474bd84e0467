import type { PackSummary } from '../../words/pack.js';

/** The build fills this in. */
declare const PACK_SUMMARIES: readonly PackSummary[];

export const PACKS = PACK_SUMMARIES;

export const packTitle = (id: string): string => PACKS.find((pack) => pack.id === id)?.title ?? id;
