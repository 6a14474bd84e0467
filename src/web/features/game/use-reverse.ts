/** Runs `reverse` through the shared flow, and keeps it in the tab. */
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { APP_TEXT } from '../../../messages/web.js';
import { type Reverse, reply, startReverse, undo } from '../../../play/computer/reverse.js';
import { computer } from '../../services/computer.js';
import { loadPreferences, RULE_FIELDS } from '../../storage/preferences.js';
import { tabStore } from '../../storage/storage.js';

const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(200));

const ReverseSchema = v.object({
  lang: RULE_FIELDS.lang,
  strictAccents: v.boolean(),
  misses: count,
  ask: v.picklist(['shape', 'places', 'word', 'again']),
  shape: v.array(count),
  answers: v.array(v.object({ key: v.string(), places: v.array(count) })),
  guess: v.string(),
  message: v.string(),
  disputed: v.optional(v.boolean()),
});

export function useReverse() {
  const [state, setState] = useState<Reverse>(
    () => tabStore.read('reverse', ReverseSchema) ?? startReverse(loadPreferences()),
  );
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [thinking, setThinking] = useState(false);

  function show(next: Reverse): void {
    tabStore.write('reverse', next);
    setState(next);
    setPicked([]);
    setThinking(false);
  }

  function answer(text: string): void {
    if (thinking) return;
    setThinking(true);
    reply(state, text, computer).then(show, () => show({ ...state, message: APP_TEXT.loadFailed }));
  }

  return {
    state,
    picked,
    thinking,
    answer,
    yes: () => answer(picked.join(' ') || 'yes'),
    no: () => answer('no'),
    undo: () => thinking || show(undo(state)),
    again: () => show(startReverse(loadPreferences())),
    toggle: (place: number) =>
      setPicked((now) =>
        now.includes(place) ? now.filter((each) => each !== place) : [...now, place],
      ),
  };
}

export type ReverseGame = ReturnType<typeof useReverse>;
