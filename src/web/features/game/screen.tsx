/** Shows whichever step the sitting is at. */
import { useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import type { Plan, Session } from '../../../play/session.js';
import { loadPreferences } from '../../storage/preferences.js';
import { Page } from '../../ui/page.js';
import { GameHelp } from '../../ui/play/help.js';
import { RoundView } from '../../ui/play/round.js';
import { HandOver, MissesStep, SecretStep } from '../../ui/play/set-up.js';
import { useSettled } from '../../ui/settled.js';
import { Result } from './result.js';
import { Summary } from './summary.js';
import { useGame } from './use-game.js';

interface Props {
  readonly slot: string;
  readonly opened: Session;
  restart(plan?: Plan): void;
}

export function GameScreen({ slot, opened, restart }: Props) {
  const running = useGame(slot, opened);
  const { scene, session, dealer, send } = running;
  const { plan } = session;
  const [theme] = useState(() => plan.theme ?? loadPreferences().theme);
  const [handedOver, setHandedOver] = useState(0);
  const isCounted =
    plan.kind === 'list' || plan.kind === 'practice' || RULES[scene.game].endsWithDeck;

  const phase = scene.ask === 'spaces' ? 'letter' : scene.ask;
  const isSettled = useSettled(`${scene.roundNumber} ${handedOver} ${phase}`);

  function step() {
    if (scene.ask === 'nothing') return <Summary running={running} restart={restart} />;
    if (!scene.view) {
      return scene.ask === 'secret' ? (
        <SecretStep scene={scene} send={send} />
      ) : (
        <MissesStep scene={scene} send={send} />
      );
    }
    if (plan.kind === 'duel' && scene.news === 'dealt' && handedOver < scene.roundNumber) {
      return <HandOver scene={scene} onReady={() => setHandedOver(scene.roundNumber)} />;
    }
    return (
      <RoundView
        key={scene.roundNumber}
        scene={scene}
        view={scene.view}
        theme={theme}
        send={send}
        moves={session.actions.length}
        aside={ROUND_TEXT.computerIs[running.computerIs]}
      >
        <Result running={running} view={scene.view} />
      </RoundView>
    );
  }

  const tools = (
    <>
      {isCounted && dealer && (
        <span class="quiet">{ROUND_TEXT.progress(scene.roundNumber, dealer.length())}</span>
      )}
      <GameHelp game={scene.game} />
    </>
  );
  return (
    <Page title={plan.title} class={isSettled ? 'game' : 'game changing'} tools={tools}>
      {step()}
    </Page>
  );
}
