/** What is said aloud in a round whose word is told. Each text is a sentence to itself. */
import { graphemes } from '../engine/text.js';
import { voiceText } from '../i18n/text/voice.js';
import { capital } from '../languages/letters.js';
import type { MatchEvent } from '../match/change.js';
import { partsOfClue } from './clue.js';
import type { Screen } from './screen.js';

/** The clue tells "sea" from "see". A picture needs no words, and a gap in a clue is the word. */
export function openingOf({ view: { told, clue }, format }: Screen): string[] {
  const word = told ?? '';
  if (format.readsAloud) return [voiceText.findLetters({ word })];
  return clue && !partsOfClue(clue).picture && /\p{L}/u.test(clue)
    ? [word, clue.replace(/_{2,}/g, word), word]
    : [word];
}

/** For a player who can't read the messages. */
export function narrationOf(event: MatchEvent, { view, board, ending }: Screen): string[] {
  if (!board) return [];
  const word = view.told ?? '';
  const letter = capital(board.lastTurn?.text ?? '', board.lang);
  if (event.kind === 'round-ended') {
    const spelt = graphemes(word)
      .map((each) => capital(each, board.lang))
      .join(', ');
    return [voiceText.ended({ won: board.status === 'won', word, spelt }), voiceText.goOn()];
  }
  if (event.kind === 'hinted' && event.hint)
    return [voiceText.tryLetter({ letter: capital(event.hint.key, board.lang) })];
  const isGuess = event.kind === 'hit' || event.kind === 'miss' || event.kind === 'repeat';
  return isGuess && !ending ? [voiceText.guessed({ result: event.kind, letter, word })] : [];
}
