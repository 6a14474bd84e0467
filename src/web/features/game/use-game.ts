/** Runs a session through the shared flow, and stores it after every action. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { recordOf } from '../../../learning/record.js';
import { consult, needsComputer } from '../../../play/computer/computer.js';
import { act } from '../../../play/flow.js';
import { type Scene, sceneOf } from '../../../play/scene.js';
import { type QueueDealer, resume, type Session } from '../../../play/session.js';
import type { Action } from '../../../play/sitting.js';
import { computer } from '../../services/computer.js';
import { saveRound } from '../../storage/rounds.js';
import { saveSession } from '../../storage/sessions.js';

export interface Running {
  readonly scene: Scene;
  readonly session: Session;
  readonly dealer: QueueDealer | undefined;
  readonly computerIs: 'idle' | 'thinking' | 'missing';
  send(action: Action): void;
}

const SAVE_DELAY_MS = 150;

export function useGame(slot: string, opened: Session): Running {
  const [state, setState] = useState(() => ({ ...resume(opened), session: opened }));
  // Two keys can arrive before the next render.
  const latest = useRef(state);

  const timer = useRef<number | undefined>(undefined);

  function save(): void {
    if (timer.current === undefined) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    saveSession(slot, latest.current.session);
  }

  useLayoutEffect(() => {
    const leaving = ['pagehide', 'visibilitychange', 'hashchange'];
    for (const type of leaving) addEventListener(type, save, { capture: true });
    return () => {
      for (const type of leaving) removeEventListener(type, save, { capture: true });
      save();
    };
  }, []);

  // Keys that come while the computer is thinking wait their turn.
  const waiting = useRef<Promise<void> | null>(null);
  const [computerIs, setComputerIs] = useState<Running['computerIs']>('idle');

  function send(action: Action): void {
    if (!waiting.current && !needsComputer(latest.current.sitting, action)) {
      apply(action);
      return;
    }
    if (action.kind === 'hint') setComputerIs('thinking');
    const turn = Promise.resolve(waiting.current).then(async () => {
      const { sitting } = latest.current;
      const actions = needsComputer(sitting, action)
        ? await consult(sitting, action, computer).catch(() => null)
        : [action];
      actions?.forEach(apply);
      setComputerIs(actions ? 'idle' : 'missing');
      if (waiting.current === turn) waiting.current = null;
    });
    waiting.current = turn;
  }

  function apply(action: Action): void {
    setComputerIs('idle');
    const { sitting: before, dealer, session: earlier } = latest.current;
    const sitting = act(before, action, dealer);
    const session = { ...earlier, actions: [...earlier.actions, action] };
    latest.current = { sitting, dealer, session };
    setState(latest.current);
    // A tap is answered on screen first. Leaving the page or the game saves at once.
    timer.current ??= window.setTimeout(save, SAVE_DELAY_MS);
    const record = sitting.tally.played > before.tally.played && recordOf(sitting, Date.now());
    if (record) saveRound(record, session.plan.kind === 'daily' ? record.deck : undefined);
  }

  return {
    scene: sceneOf(state.sitting),
    session: state.session,
    dealer: state.dealer,
    computerIs,
    send,
  };
}
