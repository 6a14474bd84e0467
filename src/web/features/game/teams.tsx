/** Teams on one device: their names, and then the match. */
import { useState } from 'preact/hooks';
import { homeText } from '../../../i18n/text/home.js';
import { playText } from '../../../i18n/text/play.js';
import { refusalText } from '../../../i18n/text/refusal.js';
import { teamsText } from '../../../i18n/text/teams.js';
import { FORMATS } from '../../../match/formats.js';
import { startMatch } from '../../../match/step.js';
import { explainRefusal } from '../../../present/refusals.js';
import { loadMatch, type SetUp } from '../../storage/matches.js';
import { Button, Submit } from '../../ui/button.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { Loaded } from '../../ui/loaded.js';
import { Page } from '../../ui/page.js';
import { GameField } from '../../ui/rule-fields.js';
import { GameRoute } from './route.js';
import { fromChosenPack, type Way } from './way.js';
import '../../styles/shelf.css';

/** Only the players can set it up, and a change of settings doesn't wipe their standings. */
const WAY: Way = { slot: { name: 'teams' }, setUp: async () => undefined, isCurrent: () => true };

export const Feature = () => (
  <GameRoute way={async () => WAY}>
    {(begin) => (
      <Loaded load={() => loadMatch(WAY.slot)}>
        {(last) => <TeamsForm last={last?.setUp} begin={begin} />}
      </Loaded>
    )}
  </GameRoute>
);

function TeamsForm({ last, begin }: { last: SetUp | undefined; begin(setUp: SetUp): void }) {
  const { minSeats, maxSeats } = FORMATS.teams;
  const usualNames = teamsText.usualNames().split(',');
  const [names, setNames] = useState(last?.names ?? usualNames.slice(0, minSeats));
  const [game, setGame] = useState<'solo' | 'spaces'>(
    last?.settings.game === 'spaces' ? 'spaces' : 'solo',
  );
  const [fault, setFault] = useState('');

  async function start(): Promise<void> {
    const setUp = await fromChosenPack(game);
    const settings = { ...setUp.settings, format: 'teams' } as const;
    const started = startMatch(settings, names);
    if (started.ok) begin({ ...setUp, settings, names });
    else setFault(explainRefusal(started.refusal, settings));
  }

  return (
    <Page title={homeText.teams()}>
      <Form class="card" onSubmit={() => start().catch(() => setFault(refusalText.unavailable()))}>
        <p>{teamsText.intro()}</p>
        {names.map((name, index) => (
          <div key={index} class="shelf-item team">
            <TextField
              label={teamsText.name({ number: index + 1 })}
              value={name}
              maxLength={100}
              onChange={(typed) => setNames(names.map((each, at) => (at === index ? typed : each)))}
            />
            {names.length > minSeats && (
              <button
                type="button"
                class="tool"
                aria-label={teamsText.remove({ number: index + 1 })}
                onClick={() => setNames(names.filter((_, at) => at !== index))}
              >
                <Icon name="close" />
              </button>
            )}
          </div>
        ))}
        {names.length < maxSeats && (
          <Button
            onClick={() =>
              setNames([...names, usualNames.find((name) => !names.includes(name)) ?? ''])
            }
          >
            {teamsText.add()}
          </Button>
        )}
        <GameField games={['solo', 'spaces']} value={game} onChange={(chosen) => setGame(chosen)} />
        <Warning text={fault} />
        <Submit>{playText.start()}</Submit>
      </Form>
    </Page>
  );
}
