/** The computer guesses the player's word. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { capital } from '../../engine/letters.js';
import type { View } from '../../engine/view.js';
import { REVERSE_TEXT } from '../../messages/computer.js';
import { APP_TEXT, ROUND_TEXT } from '../../messages/web.js';
import { wordsOf } from '../../play/board.js';
import {
  type Reverse,
  reply,
  reverseQuestion,
  reverseView,
  startReverse,
  undo,
} from '../../play/computer/reverse.js';
import { Stage } from '../game/stage.js';
import { loadPreferences, RULE_FIELDS } from '../stored/preferences.js';
import { tabStore } from '../stored/storage.js';
import { Form, TextField } from '../ui/fields.js';
import { Page, useFocus } from '../ui/page.js';
import { useSettled } from '../ui/settled.js';
import { computer } from './remote.js';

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
});

export function ReverseGame() {
  const [preferences] = useState(loadPreferences);
  const [state, setState] = useState<Reverse>(
    () => tabStore.read('reverse', ReverseSchema) ?? startReverse(preferences),
  );
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [thinking, setThinking] = useState(false);
  const { ask, answers, message } = state;
  const view = reverseView(state);
  const step = `${ask} ${answers.length}`;
  const isSettled = useSettled(step);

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

  const toggle = (place: number): void =>
    setPicked(
      picked.includes(place) ? picked.filter((each) => each !== place) : [...picked, place],
    );
  const undoButton = view && (
    <button type="button" class="button" onClick={() => thinking || show(undo(state))}>
      {REVERSE_TEXT.undo}
    </button>
  );
  const said = (
    <p class="message" role="status">
      {message} {ask === 'places' && REVERSE_TEXT.tapPlaces}
    </p>
  );
  const question = reverseQuestion(state);

  if (!view) {
    return (
      <Page title={REVERSE_TEXT.title} class="game">
        <TypedAnswer class="card step" question={question} onAnswer={answer}>
          {said}
        </TypedAnswer>
      </Page>
    );
  }
  return (
    <Page title={REVERSE_TEXT.title} class={isSettled && !thinking ? 'game' : 'game changing'}>
      <Stage view={view} theme={preferences.theme} />
      <div class="puzzle">
        <Places
          view={view}
          picked={picked}
          letter={state.guess}
          onToggle={ask === 'places' ? toggle : null}
        />
        {said}
      </div>
      <div class="controls" key={step}>
        {ask === 'word' ? (
          <TypedAnswer class="card" question={question} onAnswer={answer}>
            {undoButton}
          </TypedAnswer>
        ) : (
          <div class="card result">
            <Question text={question} />
            <div class="row">
              {undoButton}
              {ask === 'again' ? (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => show(startReverse(loadPreferences()))}
                >
                  {ROUND_TEXT.playAgain}
                </button>
              ) : (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => answer(picked.join(' ') || 'no')}
                >
                  {picked.length > 0 ? REVERSE_TEXT.yes : REVERSE_TEXT.no}
                </button>
              )}
            </div>
          </div>
        )}
      </div>
    </Page>
  );
}

const Question = ({ text }: { text: string }) => (
  <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
    {text}
  </h2>
);

function TypedAnswer({
  question,
  onAnswer,
  class: name,
  children,
}: {
  question: string;
  onAnswer(text: string): void;
  class: string;
  children: ComponentChildren;
}) {
  const [text, setText] = useState('');
  return (
    <Form class={name} onSubmit={() => onAnswer(text)}>
      <TextField label={question} value={text} onChange={setText} focus />
      <button type="submit" class="button primary">
        {ROUND_TEXT.next}
      </button>
      {children}
    </Form>
  );
}

interface PlacesProps {
  readonly view: View;
  readonly picked: readonly number[];
  readonly letter: string;
  readonly onToggle: ((place: number) => void) | null;
}

function Places({ view: { board, lang }, picked, letter, onToggle }: PlacesProps) {
  const words = wordsOf(board);
  const columns = Math.min(11, Math.max(7, ...words.map(({ length }) => length)));
  return (
    <div class="board spaces places" style={{ '--columns': String(columns) }}>
      {words.map((word, gaps) => (
        <span key={word[0]} class="word">
          {word.map((cell) => {
            const [place, text] = [cell - gaps + 1, board[cell]?.text ?? null];
            const isPicked = picked.includes(place);
            return (
              <button
                key={cell}
                type="button"
                class="space"
                disabled={!onToggle || text !== null}
                aria-pressed={isPicked}
                aria-label={REVERSE_TEXT.place(place, text)}
                onClick={() => onToggle?.(place)}
              >
                <span class="number">{place}</span>
                <span class={text ? 'tile found' : 'tile blank'}>
                  {capital(text ?? (isPicked ? letter : ''), lang)}
                </span>
              </button>
            );
          })}
        </span>
      ))}
    </div>
  );
}
