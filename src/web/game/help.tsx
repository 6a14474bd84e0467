import { useId, useRef } from 'preact/hooks';
import { type Game, RULES } from '../../engine/rules.js';
import { GAME_TEXT } from '../../messages/games.js';
import { ROUND_TEXT } from '../../messages/web.js';
import { Icon } from '../ui/icon.js';

export const GameHelp = ({ game }: { game: Game }) => (
  <Help
    paragraphs={[
      GAME_TEXT[game].instructions,
      RULES[game].positional ? ROUND_TEXT.spacesTips : ROUND_TEXT.tips,
    ]}
  />
);

export function Help({ paragraphs }: { paragraphs: readonly string[] }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-label={ROUND_TEXT.howToPlay}
        onClick={() => dialog.current?.showModal()}
      >
        <Icon name="help" />
      </button>
      <dialog ref={dialog} aria-labelledby={heading}>
        <div class="stack">
          <h2 id={heading}>{ROUND_TEXT.howToPlay}</h2>
          {paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <button type="button" class="button primary" onClick={() => dialog.current?.close()}>
            {ROUND_TEXT.close}
          </button>
        </div>
      </dialog>
    </>
  );
}
