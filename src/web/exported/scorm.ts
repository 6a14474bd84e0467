/** The SCORM 1.2 run-time, which a course site puts in a window above or behind this one. */
import type { Mark } from '../../match/marks.js';
import type { Keeper } from './keeper.js';

interface Api {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

const MAX_TEXT_LENGTH = 255;

function apiAbove(start: (Window & { API?: Api }) | null): Api | undefined {
  try {
    return start
      ? (start.API ?? (start.parent === start ? undefined : apiAbove(start.parent)))
      : undefined;
  } catch {
    // That window is another site's.
    return undefined;
  }
}

/** Undefined if there is no course to talk to. */
export function scormKeeper(): Keeper | undefined {
  const api = apiAbove(window) ?? apiAbove(window.top?.opener ?? null);
  if (!api || String(api.LMSInitialize('')) !== 'true') return undefined;
  const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? '');
  const set = (name: string, value: string | number) =>
    api.LMSSetValue(`cmi.${name}`, String(value));
  const isDone = (): boolean =>
    ['completed', 'passed', 'failed'].includes(get('core.lesson_status'));

  function commit(): void {
    set('core.session_time', new Date(performance.now()).toISOString().slice(11, 19));
    api?.LMSCommit('');
  }

  function noteWord({ text, won }: Mark, number: number): void {
    const interaction = `interactions.${Number(get('interactions._count')) || 0}`;
    set(`${interaction}.id`, `word-${number}`);
    set(`${interaction}.type`, 'fill-in');
    set(`${interaction}.correct_responses.0.pattern`, text.slice(0, MAX_TEXT_LENGTH));
    set(`${interaction}.result`, won ? 'correct' : 'wrong');
  }

  if (!isDone()) set('core.lesson_status', 'incomplete');
  // Without this a course starts afresh next time.
  set('core.exit', 'suspend');
  commit();
  // A commit can hold the page up, so a guess waits for the word's end or for the page to go.
  const stop = new AbortController();
  addEventListener('visibilitychange', commit, stop);
  addEventListener(
    'pagehide',
    () => {
      stop.abort();
      commit();
      api.LMSFinish('');
    },
    stop,
  );

  return {
    load: () => get('suspend_data'),
    save: (place) => set('suspend_data', place),
    report(marks, words) {
      const last = marks.at(-1);
      if (last) noteWord(last, marks.length);
      // A score stands until another go has been finished.
      if (marks.length === words || !isDone()) {
        set('core.score.min', 0);
        set('core.score.max', 100);
        set('core.score.raw', Math.round((100 * marks.filter(({ won }) => won).length) / words));
      }
      if (marks.length === words) set('core.lesson_status', 'completed');
      commit();
    },
  };
}
