/**
 * Release 1.0.0 had other letter rules, and a round that it stored is still played by them. It
 * had these alphabets, gave a grapheme one key, let any letter miss, and ignored marks in a solve.
 */
export const LETTERS_1: Readonly<Record<string, string>> = {
  Deva: 'अ-ह',
  Hang: '',
  Hira: 'ぁ-ん',
  Thai: 'ก-ะาเ-ไ',
};
