import type { View } from '../engine/view.js';
import type { Theme } from '../match/themes.js';
import type { Controller } from '../present/controller.js';
import type { Options } from './cli/options.js';
import { isTerminal, STDIN, STDOUT } from './io/descriptors.js';

export interface Choice<Value> {
  /** What to type or press for it. */
  readonly key: string;
  readonly name: string;
  readonly detail?: string | undefined;
  /** The full screen shows this picture, as won, while the cursor is on the choice. */
  readonly preview?: Theme;
  readonly value: Value;
}

export interface Menu<Value> {
  readonly title: string;
  readonly choices: readonly Choice<Value>[];
}

export interface LocalPlay {
  readonly controller: Controller;
  readonly options: Options;
  readonly status?: (() => string) | undefined;
  review(board: View): Promise<string[]>;
}

/** What line mode and the full screen both do. */
export interface FrontEnd {
  /** Undefined if the player leaves. */
  choose<Value>(menu: Menu<Value>): Promise<Value | undefined>;
  /** Resolves when the player leaves, or the input ends. */
  play(game: LocalPlay): Promise<'left' | 'input-ended'>;
  /** Tells the player something that is no part of the game. */
  notify(message: string): void;
  /** The last words, which stay in the terminal. */
  sayGoodbye(lines: readonly string[]): void;
  close(): void;
}

export const fillsScreen = (options: Options): boolean =>
  isTerminal(STDIN) &&
  isTerminal(STDOUT) &&
  process.env.TERM !== 'dumb' &&
  !options.plain &&
  !options['screen-reader'];
