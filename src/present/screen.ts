/** The screen model: all that line mode, the full screen and the browser are given to draw. */
import type { Hint } from '../engine/advice.js';
import { DIGITS, type Key } from '../engine/keyboard.js';
import { type Game, RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { gameText } from '../i18n/text/game.js';
import type { MatchEvent } from '../match/change.js';
import { type Format, formatOf } from '../match/formats.js';
import type { SeatView } from '../match/view.js';
import type { HintState } from './draft.js';
import { hasStandings, type RoundEnding, roundEndingOf, summaryOf } from './endings.js';
import { instructionsFor, type News } from './news.js';
import { type Ask, askOf, duellistsOf, questionFor, type Situation } from './questions.js';
import { nameOf, placeOf, rowsOf, type StandingRow } from './standings.js';

/** What the controller adds to the situation. */
interface Latest {
  readonly news: News;
  readonly newsId: number;
  readonly events: readonly MatchEvent[];
  readonly hintState: HintState;
}

/** No front end shows all of it, so each part is put into words only when it is read. */
export class Screen {
  /** The values that the words are made from. */
  readonly view: SeatView;
  readonly game: Game;
  readonly format: Format;
  readonly isLocal: boolean;
  /** Null until there is a board for the guesser to see. */
  readonly board: View | null;
  readonly ask: Ask;
  readonly news: News;
  /** Rises with each piece of news, so that the same message twice is announced twice. */
  readonly newsId: number;
  /** What the news is about. */
  readonly events: readonly MatchEvent[];
  private readonly situation: Situation;
  private readonly hintState: HintState;

  constructor(situation: Situation, latest: Latest) {
    const { view } = situation;
    this.view = view;
    this.game = view.settings.game;
    this.format = formatOf(view);
    this.isLocal = situation.isLocal;
    this.board = view.board;
    this.ask = askOf(situation);
    this.news = latest.news;
    this.newsId = latest.newsId;
    this.events = latest.events;
    this.situation = situation;
    this.hintState = latest.hintState;
  }

  get title(): string {
    if (this.format.secretFrom === 'head') return gameText.reverseTitle();
    if (this.format.isAdaptive) return gameText.adaptiveTitle(this.format);
    return this.format.isDaily ? gameText.dailyTitle() : gameText.title(this);
  }

  /** The round, and how many there are if that is known. */
  get progress(): string {
    const { roundNumber: round, rounds } = this.view;
    return rounds === null ? gameText.round({ round }) : gameText.roundOf({ round, rounds });
  }

  /** The keys to offer. A digit that was typed shows even where no other does. */
  get keys(): readonly Key[] {
    const keys = this.board?.keys ?? [];
    return this.view.settings.noDigits
      ? keys.filter(({ key, state }) => state !== 'unused' || !DIGITS.includes(key))
      : keys;
  }

  get instructions(): string {
    return instructionsFor(this.view);
  }

  get duellists(): { readonly setter: number; readonly guesser: number } {
    return duellistsOf(this.situation);
  }

  /** The letter that is waiting for its spaces or its places. */
  get letter(): string | null {
    if (this.ask === 'spaces') return this.situation.draft.letter ?? null;
    return this.ask === 'places' ? (this.view.interview?.asked ?? null) : null;
  }

  /** Like the other texts, it is empty when there is nothing to say. */
  get spoiler(): string {
    const { spoiler: secret, told } = this.view;
    // For a front end with no voice. It goes with the first guess.
    if (told !== null && this.board?.turns.length === 0) return gameText.look({ secret: told });
    return secret === null ? '' : gameText.spoiler({ secret });
  }

  get clue(): string {
    const { clue } = this.view;
    return clue === null ? '' : gameText.clue({ clue });
  }

  get turn(): string {
    const { phase, turn, you } = this.view;
    if (!hasStandings(this.situation) || phase !== 'playing' || turn === null || turn !== you)
      return '';
    return this.isLocal
      ? gameText.turn({ name: nameOf(this.situation.standings, turn) })
      : gameText.yourTurn();
  }

  /** The guess that a hint has just named. */
  get hint(): Hint | null {
    return this.events.find((event) => event.kind === 'hinted')?.hint ?? null;
  }

  /** What the computer is doing about a hint. */
  get aside(): string {
    if (this.hintState === 'idle') return '';
    return this.hintState === 'failed' ? gameText.noHintLoaded() : gameText.thinking();
  }

  get question(): string {
    return questionFor(this.ask, this.situation);
  }

  get can(): Readonly<Record<'clue' | 'hint' | 'back' | 'giveUp' | 'review', boolean>> {
    const { view, isLocal } = this;
    const isReverse = this.format.secretFrom === 'head';
    return {
      clue: view.hasClue && view.clue === null,
      hint: view.settings.hints !== false && !isReverse,
      back: isLocal && (view.mayGoBack || isReverse),
      giveUp: isLocal && view.phase === 'playing',
      review: isLocal && this.ending !== null && !RULES[this.game].inOrder,
    };
  }

  get ending(): RoundEnding | null {
    return roundEndingOf(this.situation);
  }

  /** Empty in a match that has none. */
  get standings(): readonly StandingRow[] {
    return hasStandings(this.situation) ? rowsOf(this.situation.standings, this.view) : [];
  }

  get place(): string {
    return this.isLocal ? '' : placeOf(this.situation.standings, this.view);
  }

  get summary(): string {
    return summaryOf(this.situation, this.standings);
  }

  /** The same screen, with these parts in place of its own. */
  with(parts: Partial<Pick<Screen, 'title' | 'turn' | 'news'>>): Screen {
    return Object.create(this, Object.getOwnPropertyDescriptors(parts));
  }
}

/** Empty unless the last input was refused. */
export const refusalIn = ({ news }: Screen): string =>
  news.kind === 'refused' ? news.message : '';
