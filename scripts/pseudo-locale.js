const ARABIC = 'ابجدهوزحطيكلمنسعفصقرشتثخذض';

/** What a Latin letter becomes in the pseudo-locale, ar-XB. */
export const disguiseLetter = (letter) => ARABIC[Number.parseInt(letter, 36) - 10];
