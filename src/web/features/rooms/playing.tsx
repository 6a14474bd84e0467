/** What a seated player sees, from the lobby to the end of a match. */
import { useRef, useState } from 'preact/hooks';
import { ROOM_TEXT } from '../../../messages/rooms.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import { mayHint, NO_DRAFT, roomAction } from '../../../play/rooms/actions.js';
import type { RoomState } from '../../../play/rooms/client.js';
import type { Command, Seat } from '../../../play/rooms/protocol.js';
import { placeOf, roomScene, winnersOf } from '../../../play/rooms/scene.js';
import type { Action } from '../../../play/sitting.js';
import { makeLink } from '../../../sharing/links.js';
import { computer } from '../../services/computer.js';
import { Form, SecretField, Warning } from '../../ui/fields.js';
import { Missed } from '../../ui/play/board.js';
import { RoundView } from '../../ui/play/round.js';
import { MissedWords } from '../game/summary.js';
import { Leaderboard } from './leaderboard.js';
import { TurnClock } from './status.js';

interface Props {
  readonly state: RoomState;
  readonly seat: Seat;
}

export function Playing({ state, seat, send }: Props & { send(command: Command): void }) {
  const [draft, setDraft] = useState(NO_DRAFT);
  // Two keys can arrive before the next render.
  const latest = useRef(draft);
  const [secret, setSecret] = useState('');
  const [computerIs, setComputerIs] = useState<keyof typeof ROUND_TEXT.computerIs>('idle');
  const scene = roomScene(state, seat, draft);

  function act(action: Action): void {
    const needsHint = action.kind === 'hint' && seat.view && mayHint(seat);
    setComputerIs(needsHint ? 'thinking' : 'idle');
    if (needsHint) {
      computer.hint(seat.view).then(
        (hint) => act({ kind: 'hinted', hint }),
        () => setComputerIs('missing'),
      );
      return;
    }
    const next = roomAction(state, seat, latest.current, action);
    latest.current = next.draft;
    setDraft(next.draft);
    if (next.command) send(next.command);
  }

  if (scene.ask === 'secret') {
    return (
      <Form class="card" onSubmit={() => act({ kind: 'answer', text: secret })}>
        <SecretField label={scene.question} value={secret} onChange={setSecret} />
        <Warning text={scene.message} />
        <button type="submit" class="button primary">
          {ROOM_TEXT.setIt}
        </button>
      </Form>
    );
  }
  if (!seat.view) return <BetweenRounds state={state} seat={seat} question={scene.question} />;

  const [verdict, reveal] = scene.result;
  const isMyTurn = seat.phase === 'playing' && seat.turn === seat.you;
  const tone = seat.you === seat.setter || seat.cutShortBy ? '' : seat.view.status;
  return (
    <RoundView
      scene={scene}
      view={seat.view}
      theme={seat.rules.theme}
      send={act}
      moves={state.news}
      aside={ROUND_TEXT.computerIs[computerIs]}
      cue={
        isMyTurn && (
          <p class="your-turn">
            <span role="alert">{ROOM_TEXT.yourTurn}</span>
            <TurnClock seat={seat} />
          </p>
        )
      }
    >
      <div class={`card result ${verdict ? tone : ''}`}>
        <h2>{verdict ?? scene.question}</h2>
        {reveal && <p dir="auto">{reveal}</p>}
        <Missed view={seat.view} />
        {(verdict || seat.rules.mode === 'race') && (
          <p class="quiet">
            {placeOf(state, seat)} {verdict && scene.question}
          </p>
        )}
      </div>
    </RoundView>
  );
}

function BetweenRounds({ state, seat, question }: Props & { question: string }) {
  const standings = state.overview?.standings ?? [];
  const { game, lang, strictAccents, theme } = seat.rules;
  const entries = seat.missed.map(({ text, clue }) => ({ text, clue }));
  const practice =
    entries.length > 0 &&
    makeLink('', { game, lang, strictAccents, theme, title: ROUND_TEXT.missedWords, entries });
  return (
    <>
      <div class="card result" role="status">
        {seat.phase === 'finished' && <p class="winners">{winnersOf(standings, seat.rules)}</p>}
        <p class="lead">
          {question} {seat.phase === 'finished' && placeOf(state, seat)}
        </p>
      </div>
      {practice && (
        <div class="card">
          <MissedWords entries={entries} lang={lang} />
          <a class="button" href={practice} target="_blank" rel="noopener">
            {ROUND_TEXT.practise}
          </a>
        </div>
      )}
      <Leaderboard standings={standings} seat={seat} />
    </>
  );
}
