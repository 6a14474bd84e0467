/** Setting a match between teams up: their names, the words and the timer. */
import { useState } from 'preact/hooks';
import { homeText } from '../../../../i18n/text/home.js';
import { hostText } from '../../../../i18n/text/host.js';
import { playText } from '../../../../i18n/text/play.js';
import { refusalText } from '../../../../i18n/text/refusal.js';
import { teamsText } from '../../../../i18n/text/teams.js';
import { FORMATS } from '../../../../match/formats.js';
import { startMatch } from '../../../../match/step.js';
import { explainRefusal } from '../../../../present/refusals.js';
import { languageOfPack } from '../../../services/pack-list.js';
import { chosenPackId } from '../../../services/packs.js';
import { contentOf } from '../../../storage/list-content.js';
import type { ClassList } from '../../../storage/lists.js';
import type { SetUp } from '../../../storage/matches.js';
import { preferences } from '../../../storage/preferences.js';
import { Button, Submit } from '../../../ui/button.js';
import { Checkbox, Select } from '../../../ui/choices.js';
import { Form, TextField, Warning } from '../../../ui/fields.js';
import { Icon } from '../../../ui/icon.js';
import { Page } from '../../../ui/page.js';
import { GameField } from '../../../ui/rule-fields.js';
import { WordsField } from '../../../ui/words-field.js';
import { fromPack, inQueue } from '../way.js';
import '../../../styles/shelf.css';

type Game = 'solo' | 'spaces';

interface Props {
  readonly last: SetUp | undefined;
  readonly lists: readonly ClassList[];
  readonly listId: string | undefined;
  begin(setUp: SetUp): void;
}

const { minSeats, maxSeats } = FORMATS.teams;
const TURN_SECONDS = [undefined, 10, 20, 30, 60];

const usualNames = (): string[] => teamsText.usualNames().split(',');

/** A list brings its own rules, and a pack its language. Text is what must be put right first. */
async function wordsFrom(source: ClassList | string, game: Game): Promise<SetUp | string> {
  if (typeof source === 'string') {
    const setUp = await fromPack(game, source, preferences().level);
    const lang = languageOfPack(source);
    return { ...setUp, settings: { ...setUp.settings, lang } };
  }
  const content = contentOf({ ...source, game });
  if (typeof content === 'string') return content;
  const { entries, ...rules } = content;
  return inQueue({ ...rules, format: 'teams' }, entries);
}

export function TeamsForm({ last, lists, listId, begin }: Props) {
  const [names, setNames] = useState(last?.names ?? usualNames().slice(0, minSeats));
  const [chosen, choose] = useState(listId);
  const listWith = (id: string | undefined) => lists.find((list) => list.id === id);
  const [game, setGame] = useState<Game>(
    (listWith(listId) ?? last?.settings)?.game === 'spaces' ? 'spaces' : 'solo',
  );
  const [turnSeconds, setTurnSeconds] = useState(last?.settings.turnSeconds);
  const [hints, setHints] = useState(last?.settings.hints !== false);
  const [fault, setFault] = useState('');
  const source = chosen ?? chosenPackId(game, preferences());

  async function start(): Promise<void> {
    const setUp = await wordsFrom(listWith(source) ?? source, game);
    if (typeof setUp === 'string') return setFault(setUp);
    const settings = {
      ...setUp.settings,
      format: 'teams',
      undoable: true,
      turnSeconds,
      hints,
    } as const;
    const started = startMatch(settings, names);
    if (started.ok) begin({ ...setUp, settings, names });
    else setFault(explainRefusal(started.refusal, settings));
  }

  return (
    <Page title={homeText.teams()}>
      <Form class="card" onSubmit={() => start().catch(() => setFault(refusalText.unavailable()))}>
        <p>{teamsText.intro()}</p>
        <Names names={names} setNames={setNames} />
        <WordsField lists={lists} value={source} onChange={choose} />
        <GameField<Game> games={['solo', 'spaces']} value={game} onChange={setGame} />
        <Select
          label={teamsText.timer()}
          value={turnSeconds}
          choices={TURN_SECONDS.map((seconds) => [
            seconds,
            seconds ? hostText.secondsLimit({ seconds }) : hostText.noLimit(),
          ])}
          onChange={setTurnSeconds}
        />
        <Checkbox label={hostText.hints()} value={hints} onChange={setHints} />
        <Warning text={fault} />
        <Submit>{playText.start()}</Submit>
      </Form>
    </Page>
  );
}

const Names = ({ names, setNames }: { names: string[]; setNames(names: string[]): void }) => (
  <>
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
          setNames([...names, usualNames().find((name) => !names.includes(name)) ?? ''])
        }
      >
        {teamsText.add()}
      </Button>
    )}
  </>
);
