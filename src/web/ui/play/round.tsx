/** A round in play: the picture, the board, what was just said, and the controls. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { graphemes } from '../../../engine/text.js';
import type { View } from '../../../engine/view.js';
import type { Theme } from '../../../match/themes.js';
import { PLAY_TEXT } from '../../../messages/games.js';
import { speakBoard } from '../../../messages/spoken.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import type { Scene } from '../../../play/scene.js';
import { Board, SpacesBoard } from './board.js';
import { Controls, SolveForm } from './controls.js';
import { NumberStep, type StepProps } from './set-up.js';
import { Stage } from './stage.js';

interface Props extends StepProps {
  readonly view: View;
  readonly theme: Theme;
  /** Changes with every action, so that a repeated message is announced again. */
  readonly moves: number;
  /** Said in place of the scene's message, unless it is empty. */
  readonly aside: string;
  /** Stands between the board and the controls. */
  readonly cue?: ComponentChildren;
  /** Shown once the round is over. */
  readonly children: ComponentChildren;
}

const USUAL_SPACES = 3;
const LINGER_MS = 200;

export function RoundView({ scene, view, theme, send, moves, aside, cue, children }: Props) {
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [nudge, setNudge] = useState({ text: '', at: -1 });
  const { positional } = RULES[scene.game];
  const isGuessing = scene.ask === 'letter' || scene.ask === 'spaces';

  // The keys stay for a moment, so that the last guess shows as quickly as any other.
  const [hadKeys, setHadKeys] = useState(isGuessing);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setHadKeys(isGuessing), isGuessing ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [isGuessing]);

  function toggle(space: number): void {
    if (space >= view.board.length) return;
    // One pick too many lets the oldest go, in plain sight and before anything is checked.
    setPicked((now) =>
      now.includes(space)
        ? now.filter((each) => each !== space)
        : [...now, space].slice(-view.spacesAllowed),
    );
    setNudge({ text: '', at: -1 });
  }

  function check(): void {
    if (scene.letter === null) setNudge({ text: ROUND_TEXT.needLetter, at: moves });
    else if (picked.length === 0) setNudge({ text: ROUND_TEXT.needBlank, at: moves });
    else {
      send({ kind: 'answer', text: picked.join(' ') });
      setPicked([]);
    }
  }

  function controls() {
    if (isGuessing || (hadKeys && view.status !== 'playing'))
      return (
        <Controls
          scene={scene}
          view={view}
          send={send}
          spaces={positional ? { toggle, check } : null}
        />
      );
    if (scene.ask === 'solution') return <SolveForm scene={scene} send={send} />;
    if (scene.ask !== 'spacesAllowed') return children;
    return (
      <NumberStep
        scene={scene}
        send={send}
        class="card"
        usual={USUAL_SPACES}
        max={view.board.length}
        action={ROUND_TEXT.start}
      />
    );
  }

  const nudged = nudge.at === moves;
  return (
    <>
      <Stage total={scene.tally.score} view={view} theme={theme} />
      <div class="puzzle">
        {positional ? (
          <SpacesBoard
            view={view}
            picked={isGuessing ? picked : []}
            hinted={scene.hint?.spaces}
            letter={scene.letter}
            onToggle={isGuessing ? toggle : null}
          />
        ) : (
          <Board view={view} />
        )}
        <p
          class={scene.clue && graphemes(scene.clue).length === 1 ? 'clue picture' : 'clue'}
          aria-live="polite"
          dir="auto"
        >
          {scene.clue && PLAY_TEXT.clue(scene.clue)}
        </p>
        <p
          class={`message ${nudged || scene.tone === 'warning' ? 'refused' : scene.tone}`}
          role="status"
        >
          <span key={moves}>
            {aside || (nudged ? nudge.text : messageOf(scene, view))}
            {scene.news === 'guessed' && (
              <span class="unseen"> {[speakBoard(view), ...scene.result].join(' ')}</span>
            )}
          </span>
        </p>
        {cue}
      </div>
      <div class="controls">{controls()}</div>
    </>
  );
}

function messageOf({ ask, news, message, game }: Scene, view: View): string {
  if (ask === 'spacesAllowed') return PLAY_TEXT.allowanceAdvice;
  if (news === 'dealt' && !RULES[game].secretChanges) return ROUND_TEXT.begin(view);
  if (message !== '' || (ask !== 'letter' && ask !== 'spaces')) return message;
  return RULES[game].positional
    ? ROUND_TEXT.tapBlanks(view.spacesAllowed)
    : PLAY_TEXT.askLetter(RULES[game]);
}
