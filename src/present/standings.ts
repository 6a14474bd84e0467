/** The standings in words, the same on every screen. */
import { RULES } from '../engine/rules.js';
import { listed } from '../i18n/intl.js';
import { gameText } from '../i18n/text/game.js';
import { formatOf } from '../match/formats.js';
import type { Standing } from '../match/results.js';
import type { SeatView } from '../match/view.js';

export interface StandingRow extends Standing {
  readonly name: string;
  /** What it has won, in words. */
  readonly tally: string;
}

const MOST_WINNERS_NAMED = 3;

export const rowsOf = (standings: readonly Standing[], { settings }: SeatView): StandingRow[] =>
  standings.map((standing) => ({
    ...standing,
    name: standing.name ?? gameText.newPlayer(),
    tally: gameText.tally({ ...standing, scored: RULES[settings.game].scored }),
  }));

export const nameOf = (standings: readonly Standing[], seat: number | null): string =>
  standings.find(({ id }) => id === seat)?.name ?? gameText.someone();

export function winnersOf(rows: readonly StandingRow[], view: SeatView): string {
  if (formatOf(view).wonBy === 'everyone') return gameText.wonTogether(view.totals);
  const names = rows.filter(({ rank, won }) => rank === 1 && won > 0).map(({ name }) => name);
  const isTie =
    names.length > MOST_WINNERS_NAMED || (names.length === rows.length && rows.length > 1);
  return isTie
    ? gameText.tie()
    : gameText.winners({ count: names.length, names: listed(names, 'and') });
}

/** Empty until the player has won something, so that nobody is told that they are last. */
export function placeOf(standings: readonly Standing[], view: SeatView): string {
  const standing = standings.find(({ id }) => id === view.you);
  if (!standing?.won || view.phase === 'lobby' || formatOf(view).wonBy === 'everyone') return '';
  return gameText.place({ rank: standing.rank, players: standings.length });
}
