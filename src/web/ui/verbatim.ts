/** Stops the browser from correcting, suggesting or remembering what is typed. */
export const VERBATIM = {
  autocomplete: 'off',
  autocapitalize: 'off',
  // In small letters it would be set as a property, where any text means true.
  autoCorrect: 'off',
  spellcheck: false,
} as const;
