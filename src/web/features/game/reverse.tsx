/** The computer guesses the player's word. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../engine/view.js';
import { capital } from '../../../languages/letters.js';
import { REVERSE_TEXT } from '../../../messages/computer.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import { placesOf, reverseQuestion, reverseView } from '../../../play/computer/reverse.js';
import { loadPreferences } from '../../storage/preferences.js';
import { Form, TextField } from '../../ui/fields.js';
import { Page, useFocus } from '../../ui/page.js';
import { Missed, Space } from '../../ui/play/board.js';
import { Help } from '../../ui/play/help.js';
import { Stage } from '../../ui/play/stage.js';
import { isForGame } from '../../ui/play/typing.js';
import { useSettled } from '../../ui/settled.js';
import { type ReverseGame, useReverse } from './use-reverse.js';

export function ReverseScreen() {
  const game = useReverse();
  const [{ theme }] = useState(loadPreferences);
  const { ask, answers, message } = game.state;
  const view = reverseView(game.state);
  const step = `${ask} ${answers.length}`;
  const isSettled = useSettled(step);
  const said = (
    <p class="message" role="status">
      {message}
    </p>
  );

  return (
    <Page
      title={REVERSE_TEXT.title}
      class={!view || (isSettled && !game.thinking) ? 'game reverse' : 'game reverse changing'}
      tools={<Help paragraphs={REVERSE_TEXT.help} />}
    >
      {view ? (
        <>
          <Stage view={view} theme={theme} />
          <div class="puzzle">
            <Places view={view} game={game} />
            <Missed view={view} />
            {said}
          </div>
          <div class="controls" key={step}>
            {ask === 'word' ? (
              <TypedAnswer class="card" game={game}>
                <Button text={REVERSE_TEXT.undo} onClick={game.undo} />
              </TypedAnswer>
            ) : (
              <Question view={view} game={game} />
            )}
          </div>
        </>
      ) : (
        <TypedAnswer class="card step" game={game}>
          {said}
        </TypedAnswer>
      )}
    </Page>
  );
}

const Button = ({
  text,
  primary,
  onClick,
}: {
  text: string;
  primary?: boolean;
  onClick(): void;
}) => (
  <button type="button" class={primary ? 'button primary' : 'button'} onClick={onClick}>
    {text}
  </button>
);

function Question({ view, game }: { view: View; game: ReverseGame }) {
  const isGuessing = game.state.ask === 'places';

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isForGame(event) || event.repeat) return;
      const key = event.key.toLowerCase();
      const isBlank = placesOf(view)
        .flat()
        .some(({ place, text }) => String(place) === key && !text);
      if (key === 'backspace') game.undo();
      else if (key === 'y') (isGuessing ? game.yes : game.again)();
      else if (isGuessing && key === 'n') game.no();
      else if (isGuessing && isBlank) game.toggle(Number(key));
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <div class="card result">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {reverseQuestion(game.state)}
      </h2>
      {isGuessing && <p>{REVERSE_TEXT.tapPlaces}</p>}
      <div class="row">
        <Button text={REVERSE_TEXT.undo} onClick={game.undo} />
        {isGuessing ? (
          <>
            <Button text={REVERSE_TEXT.no} onClick={game.no} />
            <Button text={REVERSE_TEXT.yes} primary={game.picked.length > 0} onClick={game.yes} />
          </>
        ) : (
          <Button text={ROUND_TEXT.playAgain} primary onClick={game.again} />
        )}
      </div>
    </div>
  );
}

function TypedAnswer({
  game,
  class: name,
  children,
}: {
  game: ReverseGame;
  class: string;
  children: ComponentChildren;
}) {
  const [text, setText] = useState('');
  return (
    <Form class={name} onSubmit={() => game.answer(text)}>
      <TextField label={reverseQuestion(game.state)} value={text} onChange={setText} focus />
      <button type="submit" class="button primary">
        {ROUND_TEXT.next}
      </button>
      {children}
    </Form>
  );
}

function Places({ view, game: { state, picked, toggle } }: { view: View; game: ReverseGame }) {
  const words = placesOf(view);
  // A long phrase gets smaller blanks, so that more of it is in sight.
  const columns = Math.min(
    11,
    Math.max(7, words.flat().length / 2, ...words.map(({ length }) => length)),
  );
  return (
    <div class="board spaces places" style={{ '--columns': String(columns) }}>
      {words.map((word) => (
        <span key={word[0]?.place} class="word">
          {word.map(({ place, text }) => (
            <Space
              key={place}
              number={place}
              label={REVERSE_TEXT.place(place, text)}
              isPicked={picked.includes(place)}
              onToggle={state.ask === 'places' && text === null ? toggle : null}
            >
              <span class={text ? 'tile found' : 'tile blank'}>
                {capital(text ?? (picked.includes(place) ? state.guess : ''), view.lang)}
              </span>
            </Space>
          ))}
        </span>
      ))}
    </div>
  );
}
