import { lineText } from '../../i18n/text/line.js';
import { usageText } from '../../i18n/text/usage.js';
import { dailyDeck, dateOf, isDate } from '../../learning/daily.js';
import { dailyListId, dailyPuzzle } from '../../learning/daily-puzzle.js';
import { queueDealer } from '../../match/dealers.js';
import { loadDailyList } from '../files/packs.js';
import { wrongUsage } from '../io/failure.js';
import type { Context, SetUp } from './set-up.js';

export function dailySetUp({ options, history, notify }: Context): SetUp {
  const today = dateOf(new Date());
  const { date = today } = options;
  if (!isDate(date)) throw wrongUsage(usageText.badDate({ value: date, today }));
  if (date > today) throw wrongUsage(usageText.futureDate({ date, today }));

  const isLate = date < today;
  const first = [...history.newestFrom(dailyDeck(date))].at(-1);
  if (first) notify(lineText.dailyPlayed({ won: first.won, isLate }));
  const { settings, card } = dailyPuzzle(date, loadDailyList(dailyListId(date)), isLate);
  return { settings, dealer: queueDealer([card]), isUnrecorded: first !== undefined };
}
