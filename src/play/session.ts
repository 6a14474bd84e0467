/** A sitting that can be put away and taken up again: what was planned, and what the player did. */
import * as v from 'valibot';
import { GAMES } from '../engine/rules.js';
import { THEMES, type Theme } from '../match/themes.js';
import type { Entry } from '../words/entry.js';
import type { Dealer, Dealt } from './dealer.js';
import { act, sitDown } from './flow.js';
import type { Action, Settings, Sitting } from './sitting.js';

const KINDS = ['pack', 'duel', 'daily', 'evil', 'challenge', 'list', 'practice'] as const;

export interface Plan {
  readonly kind: (typeof KINDS)[number];
  readonly title: string;
  readonly settings: Settings;
  /** Set by whoever made a link. */
  readonly theme?: Theme | undefined;
  /** The secrets themselves and not a seed, whose meaning would change with the packs. */
  readonly queue: readonly Dealt[];
}

export interface Session {
  /** Names what was asked for, so that asking for the same again resumes it. */
  readonly source: string;
  readonly plan: Plan;
  readonly actions: readonly Action[];
}

const text = v.optional(v.string());
const flag = v.optional(v.boolean());

export const SessionSchema = v.object({
  source: v.string(),
  plan: v.object({
    kind: v.picklist(KINDS),
    title: v.string(),
    settings: v.object({
      game: v.picklist(GAMES),
      lang: v.string(),
      misses: v.optional(v.number()),
      strictAccents: flag,
      practice: flag,
    }),
    theme: v.optional(v.picklist(THEMES)),
    queue: v.array(
      v.object({
        text: v.string(),
        clue: text,
        lang: text,
        deck: text,
        pass: v.optional(v.number()),
      }),
    ),
  }),
  actions: v.array(
    v.union([
      v.object({ kind: v.picklist(['answer', 'key', 'swap']), text: v.string() }),
      v.object({ kind: v.literal('solve'), text }),
      v.object({
        kind: v.literal('hinted'),
        hint: v.nullable(
          v.object({
            key: v.string(),
            spaces: v.array(v.number()),
            chance: v.number(),
            hits: v.number(),
            fitting: v.number(),
          }),
        ),
      }),
      v.object({ kind: v.picklist(['cancel', 'help', 'clue', 'quit']) }),
    ]),
  ),
});

export interface QueueDealer extends Dealer {
  /** The entries that were lost, each once. */
  readonly missed: ReadonlySet<Entry>;
  /** How many rounds are planned, counting those that practice has added. */
  length(): number;
}

function queueDealer({ queue, settings }: Plan): QueueDealer {
  const order = [...queue];
  const missed = new Set<Entry>();
  let dealt = 0;
  return {
    size: queue.length,
    missed,
    length: () => order.length,
    next: () => order[dealt++] as Dealt,
    settle(won) {
      const entry = order[dealt - 1];
      if (entry && !won) missed.add(entry);
      if (entry && !won && settings.practice) order.push(entry);
      return dealt === order.length;
    },
  };
}

/** Throws if the plan holds a secret that can't be played. */
export function resume({ plan, actions }: Session): {
  sitting: Sitting;
  dealer: QueueDealer | undefined;
} {
  const dealer = plan.queue.length > 0 ? queueDealer(plan) : undefined;
  const sitting = actions.reduce(
    (current, action) => act(current, action, dealer),
    sitDown(plan.settings, dealer),
  );
  return { sitting, dealer };
}
