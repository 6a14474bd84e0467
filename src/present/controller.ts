/**
 * One player's controls for one table. Every front end draws its `screen` and sends it inputs,
 * whether the match is on this device or in a room.
 */
import { RULES } from '../engine/rules.js';
import type { Opponent } from '../match/local-table.js';
import type { Table } from '../match/table.js';
import type { Draft, HintState } from './draft.js';
import { type Input, interpret, isGuessing } from './inputs.js';
import { newsOfEvents, newsOfReply, refusedNews } from './news.js';
import type { Explain } from './refusals.js';
import { Screen } from './screen.js';

export interface Controller {
  readonly screen: Screen;
  /** Resolves once the input has been answered. Others may be given in the meantime. */
  input(input: Input): Promise<void>;
  /** Called after every change of `screen`. */
  onChange: () => void;
}

export class TableController<Reason> implements Controller {
  onChange = (): void => {};
  private readonly table: Table<Reason>;
  private readonly adviser: Pick<Opponent, 'hint'>;
  private readonly explain: Explain<Reason>;
  private draft: Draft = {};
  private hintState: HintState = 'idle';
  private heard: { readonly news: number; readonly roundId: number };
  private replies = 0;
  private drawn: Screen | undefined;

  constructor(table: Table<Reason>, adviser: Pick<Opponent, 'hint'>, explain: Explain<Reason>) {
    this.table = table;
    this.adviser = adviser;
    this.explain = explain;
    this.heard = { news: table.state.news, roundId: table.state.view.roundId };
    table.onChange = () => this.hear();
  }

  get screen(): Screen {
    this.drawn ??= this.draw();
    return this.drawn;
  }

  async input(input: Input): Promise<void> {
    const { screen } = this;
    const { draft, action } = interpret(input, screen, this.draft);
    if (draft !== this.draft && draft.reply) this.replies++;
    this.draft = draft;
    if (this.hintState === 'failed') this.hintState = 'idle';
    // A local table answers before the next frame, so the screen is not drawn twice.
    if (action && this.table.isLocal) this.drawn = undefined;
    else this.changed();
    if (action) await this.table.send(action);
    else if (input.kind === 'hint' && screen.can.hint && isGuessing(screen)) await this.fetchHint();
  }

  /** Letters still play while the computer thinks. If one does, it thinks again. */
  private async fetchHint(): Promise<void> {
    if (this.hintState === 'thinking') return;
    // There is nothing to work out where the match knows the next letter.
    if (RULES[this.screen.game].inOrder) return this.table.send({ kind: 'hint', hint: null });
    const { roundId } = this.table.state.view;
    this.setHintState('thinking');
    try {
      for (let { board } = this.screen; board; { board } = this.screen) {
        const hint = await this.adviser.hint(board);
        const now = this.screen;
        if (now.view.roundId !== roundId || !isGuessing(now)) break;
        if (now.board?.turns.length !== board.turns.length) continue;
        this.hintState = 'idle';
        return await this.table.send({ kind: 'hint', hint });
      }
      this.setHintState('idle');
    } catch {
      this.setHintState('failed');
    }
  }

  private setHintState(state: HintState): void {
    this.hintState = state;
    this.changed();
  }

  private hear(): void {
    const { news, view } = this.table.state;
    if (view.roundId !== this.heard.roundId) this.draft = {};
    else if (news !== this.heard.news) this.draft = { ...this.draft, reply: undefined };
    this.heard = { news, roundId: view.roundId };
    this.changed();
  }

  private changed(): void {
    this.drawn = undefined;
    this.onChange();
  }

  private draw(): Screen {
    const { draft, hintState, table } = this;
    const { view, standings, refusal } = table.state;
    const situation = { view, standings, isLocal: table.isLocal, draft };
    const events = draft.reply ? [] : table.state.events;
    const tableNews = () =>
      refusal ? refusedNews(this.explain(refusal, view.settings)) : newsOfEvents(events, situation);
    const news = draft.reply ? newsOfReply(draft.reply, view) : tableNews();
    return new Screen(situation, {
      news,
      newsId: table.state.news + this.replies,
      events,
      hintState,
    });
  }
}
