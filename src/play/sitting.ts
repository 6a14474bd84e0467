/** A sitting is one game played round after round. It is plain data; flow.ts moves it on. */

import type { Hint } from '../engine/advice.js';
import type { Refusal } from '../engine/result.js';
import type { Round } from '../engine/round.js';
import type { Game } from '../engine/rules.js';
import type { Dealt } from './dealer.js';

export interface Settings {
  readonly game: Game;
  readonly lang: string;
  /** Unset, the game's own number applies, or whoever sets the secret is asked. */
  readonly misses?: number | undefined;
  readonly strictAccents?: boolean | undefined;
  readonly practice?: boolean | undefined;
  readonly testingMode?: boolean | undefined;
}

/** What the sitting is waiting for. */
export type Step =
  | { readonly ask: 'secret' | 'nothing' }
  | { readonly ask: 'misses' | 'spacesAllowed' | 'letter' | 'solution'; readonly round: Round }
  | { readonly ask: 'spaces'; readonly round: Round; readonly letter: string }
  | { readonly ask: 'again' | 'farewell'; readonly round: Round };

/** What has just happened. */
export type News =
  | {
      readonly kind:
        | 'dealt'
        | 'asked'
        | 'guessed'
        | 'cancelled'
        | 'help'
        | 'clue'
        | 'not-yes-or-no';
    }
  | { readonly kind: 'hint'; readonly hint: Hint | null }
  | { readonly kind: 'refused'; readonly refusal: Refusal };

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly score: number;
}

export interface Sitting {
  readonly settings: Settings;
  readonly step: Step;
  readonly news: News;
  /** Counts from 1. */
  readonly roundNumber: number;
  readonly tally: Tally;
  /** The entry in play, in a game that deals them. */
  readonly dealt?: Dealt;
  readonly clueShown?: boolean;
  readonly hinted?: boolean;
  /** The words that a changing host has ended on, so that it doesn't again. */
  readonly shown?: readonly string[];
}

export type Action =
  /** A reply to the current question. */
  | { readonly kind: 'answer'; readonly text: string }
  /** A letter from a keyboard, which can be refused before any spaces are picked for it. */
  | { readonly kind: 'key'; readonly text: string }
  /** With no text, asks for the answer. */
  | { readonly kind: 'solve'; readonly text?: string | undefined }
  /** The computer's part: its answer to a request for a hint, or its change of word. */
  | { readonly kind: 'hinted'; readonly hint: Hint | null }
  | { readonly kind: 'swap'; readonly text: string }
  | { readonly kind: 'cancel' | 'help' | 'clue' | 'hint' | 'review' | 'quit' };
