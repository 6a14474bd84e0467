import { type PackSummary, sourceOf, topicsOf } from '../../words/pack.js';

/** The build fills this in. */
declare const PACK_SUMMARIES: readonly Pick<PackSummary, 'id' | 'lang'>[];

/** Those that are files, and so no topics. */
export const PACKS = PACK_SUMMARIES;

export const languageOfPack = (id: string): string =>
  PACKS.find((pack) => pack.id === sourceOf(id).file)?.lang ?? 'en';

/** The language's pack of pictures and its topics come last. */
export const packsIn = (lang: string): string[] => [
  ...PACKS.filter((pack) => pack.lang === lang && pack.id !== lang).map(({ id }) => id),
  lang,
  ...topicsOf(lang),
];
