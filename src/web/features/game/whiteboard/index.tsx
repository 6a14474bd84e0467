import { loadLists } from '../../../storage/lists.js';
import { loadMatch, replaceMatch, type SetUp } from '../../../storage/matches.js';
import { Loaded } from '../../../ui/loaded.js';
import { GameRoute } from '../route.js';
import type { Way } from '../way.js';
import { TeamsForm } from './form.js';
import { Whiteboard } from './whiteboard.js';

/** Only the players can set it up, and a change of settings doesn't wipe their standings. */
const WAY: Way = { slot: { name: 'teams' }, setUp: async () => undefined, isCurrent: () => true };

async function beginAnew(setUp: SetUp): Promise<void> {
  await replaceMatch(WAY.slot, setUp, await loadMatch(WAY.slot));
  location.replace('#/teams');
}

/** `#/teams` goes on with the last match, and `#/teams/LIST` sets up a new one. */
export function Feature({ path: [, listId] }: { path: string[] }) {
  const form = (begin: (setUp: SetUp) => void) => (
    <Loaded load={() => Promise.all([loadMatch(WAY.slot), loadLists()])}>
      {([last, lists]) => (
        <TeamsForm last={last?.setUp} lists={lists} listId={listId} begin={begin} />
      )}
    </Loaded>
  );
  return listId ? (
    form(beginAnew)
  ) : (
    <GameRoute way={async () => WAY} Screen={Whiteboard}>
      {form}
    </GameRoute>
  );
}
