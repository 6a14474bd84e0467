/** Runs a session through the shared flow, and stores it after every action. */
import { useRef, useState } from 'preact/hooks';
import { act } from '../../play/flow.js';
import { recordOf } from '../../play/progress/record.js';
import { type Scene, sceneOf } from '../../play/scene.js';
import { type QueueDealer, resume, type Session } from '../../play/session.js';
import type { Action } from '../../play/sitting.js';
import { saveRound } from '../stored/rounds.js';
import { saveSession } from '../stored/sessions.js';

export interface Running {
  readonly scene: Scene;
  readonly session: Session;
  readonly dealer: QueueDealer | undefined;
  send(action: Action): void;
}

export function useGame(slot: string, opened: Session): Running {
  const [state, setState] = useState(() => ({ ...resume(opened), session: opened }));
  // Two keys can arrive before the next render.
  const latest = useRef(state);

  function send(action: Action): void {
    const { sitting: before, dealer, session: earlier } = latest.current;
    const sitting = act(before, action, dealer);
    const session = { ...earlier, actions: [...earlier.actions, action] };
    latest.current = { sitting, dealer, session };
    setState(latest.current);
    saveSession(slot, session);
    const record = sitting.tally.played > before.tally.played && recordOf(sitting, Date.now());
    if (record) saveRound(record, session.plan.kind === 'daily' ? record.deck : undefined);
  }

  return { scene: sceneOf(state.sitting), session: state.session, dealer: state.dealer, send };
}
