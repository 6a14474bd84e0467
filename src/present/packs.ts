import { packText } from '../i18n/text/pack.js';

const TITLES: Readonly<Record<string, () => string>> = packText;

export const packTitle = (id: string): string => TITLES[id]?.() ?? id;
