import { resultText } from '../../../i18n/text/result.js';
import { teamsText } from '../../../i18n/text/teams.js';
import { Button } from '../../ui/button.js';
import type { GameProps } from './game.js';
import { SaveList } from './save-list.js';

/** The ways out of a round that is under way. */
export function StopChoices({ screen: { can, format, board }, send, game }: GameProps) {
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
  const change = format.secretFrom === 'setter' ? resultText.changeSecret : resultText.changeSpaces;
  return (
    <>
      {can.back &&
        can.giveUp &&
        board &&
        !format.hasStandings &&
        choice(change(), () => send({ kind: 'back' }))}
      {can.giveUp &&
        choice(resultText.giveUp(), () => send({ kind: 'give-up' }), resultText.giveUpDetail())}
      {format.hasStandings &&
        choice(teamsText.finish(), () => send({ kind: 'finish' }), teamsText.finishDetail())}
      {!format.isDaily &&
        choice(resultText.startAgain(), () => game.restart(), resultText.startAgainDetail())}
      <SaveList setUp={game.setUp} />
    </>
  );
}
