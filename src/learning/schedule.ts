/** When each word that was lost or hard comes back. FSRS spaces it further with every win. */
import { FSRSAlgorithm, type FSRSState, type Grade, Rating } from 'ts-fsrs';
import type { Game } from '../engine/rules.js';
import { identityOf } from '../engine/text.js';
import { isLanguage } from '../languages/alphabets.js';
import type { Card } from '../match/actions.js';
import { DAY_MS } from './daily.js';
import type { RoundRecord } from './record.js';
import { starsFor } from './stars.js';

interface Scheduled {
  /** With the letter rules that it was missed by. */
  readonly card: Card;
  /** Those in which it was lost or hard. */
  readonly games: readonly Game[];
  readonly memory: FSRSState;
  /** When it was last played, and when it is wanted again. */
  readonly at: number;
  readonly due: number;
}

/** By each word's identity. */
export type Schedule = Map<string, Scheduled>;

/** A word that can wait longer than this has been learnt. */
const LEARNT_DAYS = 60;
/** So that a word which was won one evening is there the next morning. */
const EARLY_DAYS = 0.5;

const fsrs = new FSRSAlgorithm({ enable_fuzz: false });

const gradeOf = (record: RoundRecord): Grade =>
  ([Rating.Again, Rating.Hard] as const)[starsFor(record)] ?? Rating.Good;

export function addToSchedule(schedule: Schedule, record: RoundRecord): void {
  const { secret: text, clue, lang, strictAccents, game, won, format, at } = record;
  if (text === undefined || !isLanguage(lang)) return;
  const identity = identityOf(text);
  const before = schedule.get(identity);
  const grade = gradeOf(record);
  if (!before && grade === Rating.Good) return;

  const waited = Math.max(0, Math.round((at - (before?.at ?? at)) / DAY_MS));
  const memory = fsrs.next_state(before?.memory ?? null, waited, grade);
  const days = fsrs.next_interval(memory.stability, waited);
  // Records that name no format are from 1.0.0, where one win finished a word.
  if (won && (!format || days > LEARNT_DAYS)) {
    schedule.delete(identity);
    return;
  }
  const missed = {
    card: { text, clue, lang, strictAccents },
    games: [...new Set([...(before?.games ?? []), game])],
  };
  const due = won ? at + (days - EARLY_DAYS) * DAY_MS : 0;
  schedule.set(identity, { ...(before && won ? before : missed), memory, at, due });
}
