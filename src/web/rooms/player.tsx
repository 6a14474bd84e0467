import { useRef, useState } from 'preact/hooks';
import { explainHint } from '../../messages/computer.js';
import { ROOM_FAULTS, ROOM_TEXT } from '../../messages/rooms.js';
import { APP_TEXT, ROUND_TEXT } from '../../messages/web.js';
import { faultOf, type RoomState } from '../../play/rooms/client.js';
import type { Command, Seat } from '../../play/rooms/protocol.js';
import { type Draft, mayGuess, roomAction, roomScene, waitingFor } from '../../play/rooms/scene.js';
import type { Action } from '../../play/sitting.js';
import { computer } from '../computer/remote.js';
import { Help } from '../game/help.js';
import { RoundView } from '../game/round.js';
import { Form, SecretField, TextField, Warning } from '../ui/fields.js';
import { Notice, Page } from '../ui/page.js';
import { Leaderboard, LinkStatus, Progress } from './parts.js';
import { loadToken, newToken, saveToken } from './seats.js';
import { useRoom } from './use-room.js';

const NEEDS_NAME: readonly RoomState['link'][] = [
  'no-seat',
  'bad-name',
  'name-taken',
  'rude-name',
  'locked',
  'room-full',
];

export function PlayerRoom({ code }: { code: string }) {
  const [token] = useState(() => loadToken('room', code) ?? saveToken('room', code, newToken()));
  const [name, setName] = useState('');
  const [attempt, setAttempt] = useState<{ name: string } | undefined>(undefined);
  const [state, send] = useRoom(code, token, attempt);
  const { seat, link } = state;
  const title = ROOM_TEXT.room(code);
  const fault = faultOf(state);

  if (NEEDS_NAME.includes(link)) {
    return (
      <Page title={title} class="game">
        <Form class="card step" onSubmit={() => setAttempt({ name })}>
          <TextField
            label={ROOM_TEXT.nickname}
            value={name}
            onChange={setName}
            maxLength={100}
            focus
          />
          <Warning text={fault === ROOM_FAULTS['no-seat'] ? '' : (fault ?? '')} />
          <button type="submit" class="button primary">
            {ROOM_TEXT.join}
          </button>
        </Form>
      </Page>
    );
  }
  if (fault)
    return (
      <Notice title={title} text={fault}>
        <a class="button primary" href="#/room">
          {APP_TEXT.tryAgain}
        </a>
      </Notice>
    );
  const tools = seat && (
    <>
      <Progress seat={seat} />
      <Help game={seat.view?.game ?? seat.rules.game} />
    </>
  );
  return (
    <Page title={seat ? code : title} class={seat?.view ? 'game' : 'page'} tools={tools}>
      <LinkStatus state={state} />
      {seat && <Playing key={seat.round} state={state} seat={seat} send={send} />}
    </Page>
  );
}

function Playing({
  state,
  seat,
  send,
}: {
  state: RoomState;
  seat: Seat;
  send(command: Command): void;
}) {
  const [draft, setDraft] = useState<Draft>({ round: seat.round });
  // Two keys can arrive before the next render.
  const latest = useRef(draft);
  const [secret, setSecret] = useState('');
  const [hint, setHint] = useState({ text: '', version: 0 });
  const scene = roomScene(state, seat, draft);
  const standings = state.overview?.standings ?? [];

  function act(action: Action): void {
    if (action.kind === 'hint') {
      const say = (text: string): void => setHint({ text, version: seat.version });
      say(seat.rules.hints ? ROUND_TEXT.computerIs.thinking : ROOM_TEXT.noHints);
      if (seat.rules.hints && seat.view)
        computer.hint(seat.view).then(
          (best) => say(explainHint(best, seat.rules.lang)),
          () => say(APP_TEXT.loadFailed),
        );
      return;
    }
    if (!mayGuess(seat)) return;
    const next = roomAction(seat, latest.current, action);
    latest.current = next.draft;
    setDraft(next.draft);
    if (next.command) send(next.command);
  }

  if (seat.phase === 'setting' && seat.setter === seat.you) {
    return (
      <Form class="card" onSubmit={() => send({ kind: 'secret', round: seat.round, text: secret })}>
        <SecretField label={ROOM_TEXT.yourSecret} value={secret} onChange={setSecret} />
        <Warning text={state.refusal} />
        <button type="submit" class="button primary">
          {ROOM_TEXT.setIt}
        </button>
      </Form>
    );
  }
  const rank = standings.find(({ id }) => id === seat.you)?.rank;
  const place = rank && seat.phase !== 'lobby' ? ROOM_TEXT.place(rank, standings.length) : '';
  if (!seat.view) {
    return (
      <>
        <p class="card lead" role="status">
          {waitingFor(state, seat)} {seat.phase === 'finished' && <b>{place}</b>}
        </p>
        <Leaderboard standings={standings} seat={seat} />
      </>
    );
  }
  const [verdict, reveal] = scene.result;
  return (
    <RoundView
      scene={scene}
      view={seat.view}
      theme={seat.rules.theme}
      send={act}
      moves={seat.version}
      hints={seat.rules.hints}
      aside={hint.version === seat.version ? hint.text : ''}
    >
      <div class={`card result ${verdict ? seat.view.status : ''}`}>
        <h2>{verdict ?? scene.question}</h2>
        {reveal && <p dir="auto">{reveal}</p>}
        {(verdict || seat.rules.mode === 'race') && (
          <p class="quiet">
            {place} {verdict && scene.question}
          </p>
        )}
      </div>
    </RoundView>
  );
}
