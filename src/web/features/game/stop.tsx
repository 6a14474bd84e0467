import { playText } from '../../../i18n/text/play.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import type { GameProps } from './game.js';
import { SaveList } from './save-list.js';

/** The ways out of a round that is under way. */
export function StopDialog({ screen: { can, format, board, ask }, send, game }: GameProps) {
  if (ask === 'nothing' || (format.isDaily && !can.giveUp)) return null;
  const choice = (name: string, act: () => void, detail?: string) => (
    <>
      <Button
        onClick={({ currentTarget }) => {
          currentTarget.closest('dialog')?.close();
          act();
        }}
      >
        {name}
      </Button>
      {detail && <p class="quiet">{detail}</p>}
    </>
  );
  const change = format.secretFrom === 'setter' ? playText.changeSecret : playText.changeSpaces;
  return (
    <Dialog title={playText.stop()} icon="stop">
      {can.back && can.giveUp && board && choice(change(), () => send({ kind: 'back' }))}
      {can.giveUp &&
        choice(playText.giveUp(), () => send({ kind: 'give-up' }), playText.giveUpDetail())}
      {!format.isDaily &&
        choice(playText.startAgain(), () => game.restart(), playText.startAgainDetail())}
      <SaveList setUp={game.setUp} />
    </Dialog>
  );
}
