/** Format 1's games in progress, as matches. Each of these throws if its data is damaged. */
import * as v from 'valibot';
import { dateIn } from '../../../learning/daily.js';
import type { RoundRecord } from '../../../learning/record.js';
import { type Action, CardSchema, SEAT_ACTIONS } from '../../../match/actions.js';
import { queueDealer } from '../../../match/dealers.js';
import { LocalTable } from '../../../match/local-table.js';
import { SettingsSchema } from '../../../match/settings.js';
import { TableController } from '../../../present/controller.js';
import { explainRefusal } from '../../../present/refusals.js';
import { fragmentOf } from '../../../sharing/addresses.js';
import { LEVELS } from '../../../words/entry.js';
import { replayStored, type SetUp, type Slot, type StoredMatch } from '../matches.js';
import { dailySlot, linkSlot } from '../slots.js';

const DAILY_SETTINGS = { format: 'daily', game: 'solo', lang: 'en', rounds: 1 } as const;

const { game, lang, misses, strictAccents, theme } = SettingsSchema.entries;

/** It kept what the player typed and tapped, where a match keeps what that came to. */
const SessionSchema = v.object({
  source: v.string(),
  plan: v.object({
    kind: v.string(),
    title: v.string(),
    settings: v.object({ game, lang, misses, strictAccents, practice: v.optional(v.boolean()) }),
    theme,
    queue: v.array(CardSchema),
  }),
  actions: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('answer'), text: v.string() }),
      v.object({ kind: v.literal('key'), text: v.string() }),
      v.object({ kind: v.literal('swap'), text: v.string() }),
      v.object({ kind: v.literal('solve'), text: v.exactOptional(v.string()) }),
      v.object({ kind: v.literal('hinted'), hint: SEAT_ACTIONS.hint.entries.hint }),
      v.object({ kind: v.picklist(['cancel', 'help', 'clue', 'quit']) }),
    ]),
  ),
});

const PackSourceSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([v.string(), v.nullable(v.picklist(LEVELS))]),
);

const stored = (slot: Slot, setUp: SetUp, actions: readonly Action[]): StoredMatch => ({
  slot,
  generation: 1,
  setUp: { ...setUp, settings: { ...setUp.settings, letterRules: 1 } },
  actions: actions.map((action) => ({ ...action, at: 0 })),
});

function startOf(name: string, { source, plan }: v.InferOutput<typeof SessionSchema>): StoredMatch {
  const { practice, ...rules } = plan.settings;
  const { queue } = plan;
  if (name === 'duel')
    return stored(
      { name, isPrivate: true },
      { settings: { ...rules, format: 'duel', asksMisses: true } },
      [],
    );
  if (name === 'daily') return stored(dailySlot(source), { settings: DAILY_SETTINGS, queue }, []);

  const settings = {
    ...rules,
    format: practice ? 'practice' : 'solo',
    rounds: queue.length,
  } as const;
  if (name === 'link') {
    const link = fragmentOf(`#${source}`);
    const title = plan.kind === 'challenge' ? undefined : plan.title;
    return stored(
      linkSlot(link),
      { settings: { ...settings, title, theme: plan.theme }, queue, link },
      [],
    );
  }
  const [pack, level] = source.startsWith('[') ? v.parse(PackSourceSchema, source) : [];
  return stored({ name }, { settings, queue, pack, level: level ?? undefined }, []);
}

/** Plays the inputs again through today's controller, and notes the actions. */
export async function matchOfSession(name: string, data: unknown): Promise<StoredMatch> {
  const session = v.parse(SessionSchema, data);
  const start = startOf(name, session);
  const actions: Action[] = [];
  // The computer's answers are among the inputs.
  const opponent = { hint: async () => null, dodge: async () => null };
  const table = new LocalTable(replayStored(start), {
    dealer: queueDealer(session.plan.queue),
    opponent,
    now: () => 0,
    onStep: (action) => actions.push(action),
  });
  const controller = new TableController(table, opponent, explainRefusal);
  await table.wake();
  for (const input of session.actions) {
    if (input.kind === 'swap') await table.send(input);
    else if (input.kind === 'hinted') {
      await controller.input({ kind: 'cancel' });
      await table.send({ kind: 'hint', hint: input.hint });
    } else if (controller.screen.ask === 'farewell' && input.kind === 'answer')
      await table.send({ kind: 'next' });
    else await controller.input(input);
  }
  return { ...start, actions };
}

const numbers = v.array(v.number());

const ReverseSchema = v.object({
  lang,
  misses,
  strictAccents,
  ask: v.string(),
  shape: numbers,
  answers: v.array(v.object({ key: v.string(), places: numbers })),
  guess: v.string(),
});

export function matchOfReverse(data: unknown): StoredMatch {
  const { ask, shape, answers, guess, ...rules } = v.parse(ReverseSchema, data);
  return stored(
    { name: 'reverse', isPrivate: true },
    { settings: { ...rules, format: 'reverse', game: 'duel' } },
    [
      { kind: 'next' },
      { kind: 'shape', numbers: shape },
      ...answers.flatMap(({ key, places }): Action[] => [
        { kind: 'ask', key },
        { kind: 'places', numbers: places },
      ]),
      { kind: 'ask', key: ask === 'places' ? guess : null },
    ],
  );
}

/** It kept only the latest day's game, so each finished day's is made again from its record. */
export function matchOfDaily(record: RoundRecord): StoredMatch | undefined {
  const { secret: text, clue, deck, guesses = [], hinted } = record;
  const date = dateIn(record);
  if (!date || text === undefined) return undefined;
  const card = { text, clue, deck };
  // The record says that there was a hint, and not what it was.
  const hint = { key: '', spaces: [], chance: 0, fitting: 0, hits: 0 };
  return stored(dailySlot(date), { settings: DAILY_SETTINGS, queue: [card] }, [
    { kind: 'next' },
    { kind: 'deal', card },
    ...(hinted ? [{ kind: 'hint', hint } as const] : []),
    ...guesses.map(
      (each): Action =>
        each.startsWith('!')
          ? { kind: 'solve', text: each.slice(1) }
          : { kind: 'guess', text: each },
    ),
  ]);
}
