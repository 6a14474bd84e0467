import { type Game, RULES } from '../../../engine/rules.js';
import { GAME_TEXT } from '../../../messages/games.js';
import { ROUND_TEXT } from '../../../messages/web.js';
import { Dialog } from '../dialog.js';

export const GameHelp = ({ game }: { game: Game }) => (
  <Help
    paragraphs={[
      GAME_TEXT[game].instructions,
      RULES[game].positional ? ROUND_TEXT.spacesTips : ROUND_TEXT.tips,
    ]}
  />
);

export const Help = ({ paragraphs }: { paragraphs: readonly string[] }) => (
  <Dialog title={ROUND_TEXT.howToPlay} icon="help">
    {paragraphs.map((text) => (
      <p key={text}>{text}</p>
    ))}
  </Dialog>
);
