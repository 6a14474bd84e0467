import type { RoundRecord } from '../../learning/record.js';
import type { Dealer } from '../../match/dealers.js';
import type { Settings } from '../../match/settings.js';
import type { Computer } from '../../solver/computer.js';
import type { History } from '../files/history.js';
import type { Options } from './options.js';

export interface SetUp {
  readonly settings: Settings;
  readonly dealer?: Dealer;
  /** Whether its rounds stay out of the history. */
  readonly isUnrecorded?: boolean;
  onRecord?(record: RoundRecord): void;
  /** How the player stands, beyond this match. */
  status?(): string;
}

export interface Context {
  readonly options: Options;
  readonly history: History;
  readonly computer: Computer;
  notify(message: string): void;
}
