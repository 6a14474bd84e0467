/** Opens a game: the stored session if it is the one asked for, or else a new one. */
import { useState } from 'preact/hooks';
import { PROGRESS_TEXT } from '../../../messages/progress.js';
import { HOME_TEXT } from '../../../messages/web.js';
import { type Plan, resume, type Session } from '../../../play/session.js';
import { forgetSession, loadSession, saveSession } from '../../storage/sessions.js';
import { Loaded } from '../../ui/loaded.js';
import { Notice } from '../../ui/page.js';
import type { Origin } from './origins.js';
import { GameScreen } from './screen.js';

/** Whether the page was loaded at this game, as by a reload, rather than brought here by a tap. */
let isFirstScreen = true;
addEventListener(
  'hashchange',
  () => {
    isFirstScreen = false;
  },
  { capture: true },
);

/** A result is shown again after a reload. Someone who taps Play wants a round instead. */
function takeUp(session: Session): Session | undefined {
  try {
    const { ask } = resume(session).sitting.step;
    if (isFirstScreen || session.plan.kind === 'daily') return session;
    if (ask === 'again')
      return { ...session, actions: [...session.actions, { kind: 'answer', text: 'y' }] };
    return ask === 'farewell' ? undefined : session;
  } catch {
    return undefined;
  }
}

async function open(
  { slot, source, plan: makePlan }: Origin,
  given: Plan | undefined,
): Promise<Session | undefined> {
  const stored = given ? undefined : loadSession(slot, source);
  const resumed = stored && takeUp(stored);
  const plan = resumed?.plan ?? given ?? (await makePlan());
  const session = resumed ?? (plan && { source, plan, actions: [] });
  if (session) saveSession(slot, session);
  return session;
}

export function GameRoute({ origin }: { origin: Origin }) {
  const [start, setStart] = useState<{ count: number; plan?: Plan | undefined }>({ count: 0 });

  function restart(plan?: Plan): void {
    forgetSession(origin.slot);
    setStart({ count: start.count + 1, plan });
  }

  return (
    <Loaded key={start.count} load={() => open(origin, start.plan)}>
      {(session) =>
        session ? (
          <GameScreen slot={origin.slot} opened={session} restart={restart} />
        ) : (
          <Notice title={HOME_TEXT.practice} text={PROGRESS_TEXT.nothingToPractise} />
        )
      }
    </Loaded>
  );
}
