/** The screen model: all that line mode, the full screen and the browser are given to draw. */
import type { Hint } from '../engine/advice.js';
import type { Game } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import { gameText } from '../i18n/text/game.js';
import type { MatchEvent } from '../match/change.js';
import { type Format, formatOf } from '../match/formats.js';
import type { Settings } from '../match/settings.js';
import type { SeatView } from '../match/view.js';
import type { HintState } from './draft.js';
import { hasStandings, type RoundEnding, roundEndingOf, summaryOf } from './endings.js';
import { instructionsFor, type News } from './news.js';
import { type Ask, askOf, duellistsOf, questionFor, type Situation } from './questions.js';
import { nameOf, placeOf, rowsOf, type StandingRow } from './standings.js';

export interface Screen {
  /** The values that the words below were made from. */
  readonly view: SeatView;
  readonly game: Game;
  readonly format: Format;
  readonly isLocal: boolean;
  readonly title: string;
  /** The round, and how many there are if that is known. */
  readonly progress: string;
  readonly instructions: string;
  readonly duellists: { readonly setter: number; readonly guesser: number };

  /** Null until there is a board for the guesser to see. */
  readonly board: View | null;
  /** The letter that is waiting for its spaces or its places. */
  readonly letter: string | null;
  /** These three are empty when there is nothing to say. */
  readonly spoiler: string;
  readonly clue: string;
  readonly turn: string;

  readonly news: News;
  /** Rises with each piece of news, so that the same message twice is announced twice. */
  readonly newsId: number;
  /** What the news is about, for sound and animation. */
  readonly events: readonly MatchEvent[];
  /** The guess that a hint has just named. */
  readonly hint: Hint | null;
  /** What the computer is doing about a hint. Empty if nothing. */
  readonly aside: string;

  readonly ask: Ask;
  readonly question: string;
  readonly can: Readonly<Record<'clue' | 'hint' | 'back' | 'giveUp' | 'review', boolean>>;

  readonly ending: RoundEnding | null;
  /** Empty in a match that has none. */
  readonly standings: readonly StandingRow[];
  readonly place: string;
  readonly summary: string;
}

interface Latest extends Pick<Screen, 'news' | 'newsId' | 'events'> {
  readonly hintState: HintState;
}

export function screenOf(
  situation: Situation,
  { news, newsId, events, hintState }: Latest,
): Screen {
  const { view, standings, isLocal, draft } = situation;
  const { settings, board, clue, spoiler, interview, phase, roundNumber: round, rounds } = view;
  const format = formatOf(view);
  const ask = askOf(situation);
  const ending = roundEndingOf(situation);
  const rows = hasStandings(situation) ? rowsOf(standings, view) : [];
  const isReverse = format.secretFrom === 'head';
  return {
    view,
    game: settings.game,
    format,
    isLocal,
    title: titleOf(settings),
    progress: rounds === null ? gameText.round({ round }) : gameText.roundOf({ round, rounds }),
    instructions: instructionsFor(view),
    duellists: duellistsOf(situation),

    board,
    letter: (ask === 'spaces' ? draft.letter : ask === 'places' ? interview?.asked : null) ?? null,
    spoiler: spoiler === null ? '' : gameText.spoiler({ secret: spoiler }),
    clue: clue === null ? '' : gameText.clue({ clue }),
    turn: turnOf(situation),

    news,
    newsId,
    events,
    hint: events.find((event) => event.kind === 'hinted')?.hint ?? null,
    aside:
      hintState === 'idle' ? '' : gameText[hintState === 'failed' ? 'noHintLoaded' : 'thinking'](),

    ask,
    question: questionFor(ask, situation),
    can: {
      clue: view.hasClue && clue === null,
      hint: settings.hints !== false && !isReverse,
      back: isLocal && (view.mayGoBack || isReverse),
      giveUp: isLocal && phase === 'playing',
      review: isLocal && ending !== null,
    },

    ending,
    standings: rows,
    place: isLocal ? '' : placeOf(standings, view),
    summary: summaryOf(situation, rows),
  };
}

function turnOf(situation: Situation): string {
  const { view, standings, isLocal } = situation;
  const { phase, turn, you } = view;
  if (phase !== 'playing' || turn === null || turn !== you || !hasStandings(situation)) return '';
  return isLocal ? gameText.turn({ name: nameOf(standings, turn) }) : gameText.yourTurn();
}

/** Empty unless the last input was refused. */
export const refusalIn = ({ news }: Screen): string =>
  news.kind === 'refused' ? news.message : '';

function titleOf(settings: Pick<Settings, 'format' | 'game'>): string {
  const { secretFrom, isDaily } = formatOf({ settings });
  if (secretFrom === 'head') return gameText.reverseTitle();
  return isDaily ? gameText.dailyTitle() : gameText.title(settings);
}
