/** The daily puzzles, a month at a time. */
import { useState } from 'preact/hooks';
import { dayName, figure, firstDayOfWeek } from '../../../i18n/intl.js';
import { calendarText } from '../../../i18n/text/calendar.js';
import { homeText } from '../../../i18n/text/home.js';
import { dateOf, resultOn } from '../../../learning/daily.js';
import type { Progress } from '../../../learning/progress.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import '../../styles/calendar.css';

/** The year began on a Monday, which is day 1. */
const weekFrom = (firstDay: number): string[] =>
  Array.from({ length: 7 }, (_, day) => dateOf(new Date(2024, 0, firstDay + day)));

/** So that coming back from a puzzle finds its month. */
let lastMonthsBack = 0;

export function Feature() {
  const { value: progress } = useStored(loadProgress);
  const [monthsBack, setMonthsBack] = useState(lastMonthsBack);
  if (!progress) return null;
  lastMonthsBack = monthsBack;

  const now = new Date();
  const dayIn = (day: number, months = 0): Date =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack + months, day);
  const dates = Array.from({ length: dayIn(0, 1).getDate() }, (_, day) => dateOf(dayIn(day + 1)));
  const firstDay = firstDayOfWeek();
  return (
    <Page title={homeText.calendar()}>
      <section class="card">
        <div class="month">
          <button
            type="button"
            class="tool"
            aria-label={calendarText.earlier()}
            onClick={() => setMonthsBack(monthsBack + 1)}
          >
            <Icon name="back" />
          </button>
          <h2 aria-live="polite">
            {dayName(dateOf(dayIn(1)), { month: 'long', year: 'numeric' })}
          </h2>
          <button
            type="button"
            class="tool later"
            aria-label={calendarText.later()}
            aria-disabled={monthsBack === 0}
            onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
          >
            <Icon name="back" />
          </button>
        </div>
        <div
          class="days"
          style={{ '--first': String(((dayIn(1).getDay() + 7 - firstDay) % 7) + 1) }}
        >
          {weekFrom(firstDay).map((date) => (
            <small key={date} aria-hidden="true">
              {dayName(date, { weekday: 'narrow' })}
            </small>
          ))}
          {dates.map((date) => (
            <Day key={date} date={date} today={dateOf(now)} progress={progress} />
          ))}
        </div>
      </section>
      <p class="quiet middle">{calendarText.about()}</p>
    </Page>
  );
}

function Day({ date, today, progress }: { date: string; today: string; progress: Progress }) {
  const number = figure(Number(date.slice(-2)));
  if (date > today) return <span class="day">{number}</span>;
  const onTheDay = resultOn(progress.days, date);
  const won = onTheDay ?? resultOn(progress.lateDays, date);
  const result = won === undefined ? 'open' : won ? 'won' : 'lost';
  const isLate = won !== onTheDay;
  return (
    <a
      class={`day ${result}${isLate ? ' late' : ''}`}
      href={date === today ? '#/daily' : `#/daily/${date}`}
      aria-label={calendarText.day({ date: dayName(date), result, isLate })}
      aria-current={date === today && 'date'}
    >
      {number}
    </a>
  );
}
