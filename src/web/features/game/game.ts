import type { Match } from '../../../match/match.js';
import type { Theme } from '../../../match/themes.js';
import type { Controller } from '../../../present/controller.js';
import type { SetUp } from '../../storage/matches.js';
import type { PlayProps } from '../../ui/play/use-screen.js';

/** An open match, and what the screens around it can do. */
export interface Game {
  readonly setUp: SetUp;
  readonly table: { readonly match: Match };
  readonly controller: Controller;
  /** Rounds count from 1. */
  themeOf(round: number): Theme;
  /** Resolves once everything that has been played is stored. */
  saved(): Promise<unknown>;
  /** Tries again to load the words or the computer player. */
  retry(): void;
  /** Opens whatever Home would now lead to. */
  reopen(): void;
  /** Drops the match for a new one: the usual, or one that is set up as given. */
  restart(setUp?: SetUp): void;
}

export interface GameProps extends PlayProps {
  readonly game: Game;
}
