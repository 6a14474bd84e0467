/** A match on one device. It does what a room's server would, and plays the computer's part too. */
import type { Attempt, Hint } from '../engine/advice.js';
import { readKey } from '../engine/guess.js';
import { scriptsIn } from '../engine/keyboard.js';
import { RULES } from '../engine/rules.js';
import type { View } from '../engine/view.js';
import type { Action } from './actions.js';
import type { Change, MatchEvent } from './change.js';
import type { Dealer } from './dealers.js';
import { activeSeat, type Match } from './match.js';
import { standingsOf } from './results.js';
import { step } from './step.js';
import type { Table, TableState } from './table.js';
import { viewFor } from './view.js';

export interface Opponent {
  hint(board: View): Promise<Hint | null>;
  /** The word that the evil host turns to, which is none of those to `avoid`. */
  dodge(board: View, attempt: Attempt, avoid: readonly string[]): Promise<string | null>;
}

export interface Surroundings {
  readonly dealer?: Dealer | undefined;
  readonly opponent: Opponent;
  now(): number;
  /** Hears each action that was taken, with its time, so that it can be stored. */
  onStep(action: Action, change: Change): void;
}

export class LocalTable implements Table {
  readonly isLocal = true;
  onChange = (): void => {};
  match: Match;
  state: TableState;
  private readonly surroundings: Surroundings;
  private queue = Promise.resolve();

  /** Call `wake` to begin. */
  constructor({ match, events }: Change, surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.match = match;
    this.state = this.stateWith(events, null, 0);
  }

  send(action: Action): Promise<void> {
    return this.inTurn(async () => [...(await this.dodges(action)), action]);
  }

  wake(): Promise<void> {
    return this.inTurn(async () => []);
  }

  /** Takes up the match as it stands elsewhere, such as in another tab. */
  adopt({ match, events }: Change): void {
    this.match = match;
    this.publish(events, null);
  }

  private inTurn(firstActions: () => Promise<Action[]>): Promise<void> {
    this.queue = this.queue.then(() => this.run(firstActions()));
    return this.queue;
  }

  /** Takes the actions, and then any that are due without a player. */
  private async run(first: Promise<Action[]>): Promise<void> {
    const events: MatchEvent[] = [];
    const before = this.match;
    const { now, onStep } = this.surroundings;
    for (let pending: Promise<Action[]> | null = first; pending; pending = this.due(events)) {
      const actions = await pending.catch(() => null);
      if (!actions) return this.publish(events, { code: 'unavailable' });
      for (const untimed of actions) {
        const action = { ...untimed, at: now() };
        const stepped = step(this.match, action);
        // A key that was pressed just as the round ended is nobody's mistake.
        if (!stepped.ok && stepped.refusal.code === 'not-now') return;
        if (!stepped.ok) return this.publish([], stepped.refusal);
        this.match = stepped.value.match;
        events.push(...stepped.value.events);
        onStep(action, stepped.value);
      }
    }
    // Waking to nothing leaves the last news standing, as after a reload.
    if (this.match !== before) this.publish(events, null);
  }

  private due(events: readonly MatchEvent[]): Promise<Action[]> | null {
    const { dealer, opponent } = this.surroundings;
    const { phase } = this.match;
    if (phase === 'lobby') return Promise.resolve([{ kind: 'next' }]);
    if (phase === 'dealing' && dealer)
      return dealer(this.match).then((card) => [{ kind: 'deal', card }]);
    if (phase !== 'thinking') return null;
    // The player's answer shows while the computer thinks.
    this.publish([...events], null);
    const { board } = this.state.view;
    return board && opponent.hint(board).then((hint) => [{ kind: 'ask', key: hint?.key ?? null }]);
  }

  /** An evil host sees each guess first, and may change its word. */
  private async dodges(action: Action): Promise<Action[]> {
    const { settings, phase, current, played } = this.match;
    if (!RULES[settings.game].secretChanges || phase !== 'playing' || !current) return [];
    const { board } = viewFor(this.match, null);
    const attempt =
      action.kind === 'solve'
        ? { answer: action.text }
        : action.kind === 'guess' &&
          readKey(current.board.setup, action.text, scriptsIn(current.board)).ok && {
            letter: action.text.trim().normalize('NFC'),
          };
    if (!board || !attempt) return [];
    const used = played.map(({ card }) => card.text);
    const text = await this.surroundings.opponent.dodge(board, attempt, used);
    return text === null ? [] : [{ kind: 'swap', text }];
  }

  private publish(events: readonly MatchEvent[], refusal: TableState['refusal']): void {
    this.state = this.stateWith(events, refusal, this.state.news + 1);
    this.onChange();
  }

  private stateWith(
    events: readonly MatchEvent[],
    refusal: TableState['refusal'],
    news: number,
  ): TableState {
    const { match } = this;
    const view = viewFor(match, activeSeat(match), this.surroundings.now());
    const standings = match.seats.length > 1 ? standingsOf(match) : [];
    return { view, standings, events, refusal, news };
  }
}
