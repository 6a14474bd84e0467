import type { Reverse, ReverseAction } from '../play/computer/reverse.js';
import type { Scene } from '../play/scene.js';
import type { Action } from '../play/sitting.js';
import type { Options } from './cli/options.js';
import { isTerminal, STDIN, STDOUT } from './io/descriptors.js';

export interface Choice<Value> {
  /** What to type or press for it. */
  readonly key: string;
  readonly name: string;
  readonly detail?: string | undefined;
  readonly value: Value;
}

export interface Menu<Value> {
  readonly title: string;
  readonly choices: readonly Choice<Value>[];
}

/** What line mode and the full screen both do. Undefined is the answer of a player who has left. */
export interface FrontEnd {
  choose<Value>(menu: Menu<Value>): Promise<Value | undefined>;
  ask(scene: Scene, options: Options): Promise<Action | undefined>;
  askReverse(state: Reverse, options: Options): Promise<ReverseAction | undefined>;
  show(lines: readonly string[]): Promise<void>;
  /** Tells the player something that is no part of the game. */
  notify(message: string): void;
  /** The last words, which stay in the terminal. */
  sayGoodbye(message: string): void;
  close(): void;
}

export const fillsScreen = (options: Options): boolean =>
  isTerminal(STDIN) &&
  isTerminal(STDOUT) &&
  process.env.TERM !== 'dumb' &&
  !options.plain &&
  !options['screen-reader'];
