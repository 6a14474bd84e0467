/** The computer guesses the player's word. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../engine/view.js';
import { handOverText } from '../../../i18n/text/handOver.js';
import { placesText } from '../../../i18n/text/places.js';
import { resultText } from '../../../i18n/text/result.js';
import { capital } from '../../../languages/letters.js';
import type { Theme } from '../../../match/themes.js';
import { placesOf } from '../../../present/letters.js';
import { speakCell } from '../../../present/spoken.js';
import { Button, Submit } from '../../ui/button.js';
import { Form, TextField } from '../../ui/fields.js';
import { useFocus } from '../../ui/focus.js';
import { Missed } from '../../ui/play/board.js';
import { NumberedBoard, Space } from '../../ui/play/numbered-board.js';
import { Stage } from '../../ui/play/stage.js';
import { isForGame } from '../../ui/play/typing.js';
import type { PlayProps } from '../../ui/play/use-screen.js';
import '../../styles/computer.css';
import '../../styles/result.css';

interface Props extends PlayProps {
  readonly board: View;
  readonly picked: readonly number[];
  toggle(place: number): void;
}

export function Reverse({ screen, send, theme }: PlayProps & { theme: Theme }) {
  const { ask, board, news, view } = screen;
  const step = `${ask} ${view.interview?.answers.length}`;
  const [picks, setPicks] = useState({ step, places: [] as readonly number[] });
  const picked = picks.step === step ? picks.places : [];
  const toggle = (place: number): void =>
    setPicks({
      step,
      places: picked.includes(place) ? picked.filter((each) => each !== place) : [...picked, place],
    });

  const message = (
    <p class="message" role="status">
      {news.message}
    </p>
  );
  if (!board) {
    return (
      <TypedAnswer class="card step" screen={screen} send={send}>
        {message}
      </TypedAnswer>
    );
  }
  const props = { screen, send, board, picked, toggle };
  return (
    <>
      <Stage view={board} theme={theme} />
      <div class="puzzle">
        <Places {...props} />
        <Missed view={board} />
        {message}
      </div>
      <div class="controls" key={step}>
        {ask === 'word' ? (
          <TypedAnswer class="card" screen={screen} send={send}>
            <Button onClick={() => send({ kind: 'back' })}>{placesText.undo()}</Button>
          </TypedAnswer>
        ) : (
          <Question {...props} />
        )}
      </div>
    </>
  );
}

function Question({ screen: { ask, question }, send, board, picked, toggle }: Props) {
  const isOver = ask === 'again';
  const undo = () => send({ kind: 'back' });
  const no = () => ask === 'places' && send({ kind: 'pick', numbers: [] });
  const yes = () => ask !== 'waiting' && send({ kind: 'answer', text: picked.join(' ') || 'yes' });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isForGame(event) || event.repeat) return;
      const key = event.key.toLowerCase();
      const isBlank = placesOf(board)
        .flat()
        .some(({ place, text }) => String(place) === key && !text);
      if (key === 'backspace') undo();
      else if (key === 'y') yes();
      else if (key === 'n') no();
      else if (ask === 'places' && isBlank) toggle(Number(key));
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <div class="card result">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {question}
      </h2>
      {!isOver && <p>{placesText.tapPlaces()}</p>}
      <div class="row">
        <Button onClick={undo}>{placesText.undo()}</Button>
        {!isOver && (
          <Button disabled={ask === 'waiting'} onClick={no}>
            {placesText.no()}
          </Button>
        )}
        <Button disabled={ask === 'waiting'} primary={isOver || picked.length > 0} onClick={yes}>
          {isOver ? resultText.playAgain() : placesText.yes()}
        </Button>
      </div>
    </div>
  );
}

function TypedAnswer({
  screen,
  send,
  class: name,
  children,
}: PlayProps & { class: string; children: ComponentChildren }) {
  const [text, setText] = useState('');
  return (
    <Form class={name} onSubmit={() => send({ kind: 'answer', text })}>
      <TextField label={screen.question} value={text} onChange={setText} focus />
      <Submit>{handOverText.next()}</Submit>
      {children}
    </Form>
  );
}

const Places = ({ screen: { ask, letter }, board, picked, toggle }: Props) => (
  <NumberedBoard view={board} words={placesOf(board)}>
    {({ place, text }) => (
      <Space
        key={place}
        number={place}
        label={placesText.placeName({ place, shown: speakCell(text, board.lang) })}
        isPicked={picked.includes(place)}
        onToggle={ask === 'places' && text === null ? toggle : null}
      >
        <span class={text ? 'tile found' : 'tile blank'}>
          {capital(text ?? ((picked.includes(place) && letter) || ''), board.lang)}
        </span>
      </Space>
    )}
  </NumberedBoard>
);
