import { useRef, useState } from 'preact/hooks';
import { shuffled } from '../../../engine/deck.js';
import { cleanText } from '../../../engine/text.js';
import { hostText } from '../../../i18n/text/host.js';
import { refusalText } from '../../../i18n/text/refusal.js';
import { formatOf } from '../../../match/formats.js';
import { packTitle } from '../../../present/packs.js';
import { explainFault } from '../../../present/room.js';
import {
  MAX_ROOM_CARDS,
  MAX_ROUNDS,
  ROOM_FORMATS,
  type RoomSettings,
} from '../../../rooms/protocol.js';
import { createRoom } from '../../../rooms/socket.js';
import { withoutRepeats } from '../../../words/clues.js';
import type { Entry } from '../../../words/entry.js';
import { loadPack } from '../../../words/pack-files.js';
import { languageOfPack } from '../../services/pack-list.js';
import { chosenPackId } from '../../services/packs.js';
import { newToken } from '../../services/token.js';
import type { ClassList, ListFields } from '../../storage/lists.js';
import { FIRST_THEME, preferences } from '../../storage/preferences.js';
import { saveToken } from '../../storage/seats.js';
import { Submit } from '../../ui/button.js';
import { Checkbox, Radios, Select } from '../../ui/choices.js';
import { Form, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import {
  AccentsField,
  GameField,
  LanguageField,
  MissesField,
  ThemeField,
} from '../../ui/rule-fields.js';
import { titleOf, WordsField } from '../../ui/words-field.js';

type Choices = RoomSettings & Pick<ListFields, 'game' | 'theme'>;

const numbers = (values: readonly number[]) =>
  values.map((value) => [value, String(value)] as const);

const EACH_SETS_ONE = 0;
const ROUNDS = [1, 2, 3, 4, 5, 10, 15, 20, 30, MAX_ROUNDS];

const playable = (entries: readonly Entry[]): Entry[] =>
  withoutRepeats(
    entries
      .map(({ text, clue }) => ({ text: cleanText(text), clue }))
      .filter(({ text }) => text !== ''),
  );

/** A list brings its own rules, and is played once through. */
function choicesFor(source: string, list: ClassList | undefined): Partial<Choices> {
  if (!list) return { title: packTitle(source), lang: languageOfPack(source) };
  const { lang, misses, strictAccents, theme, rows } = list;
  // A room speaks no words.
  const game = list.game === 'spell' ? 'solo' : list.game;
  const rounds = Math.max(1, Math.min(MAX_ROUNDS, playable(rows).length));
  return { title: titleOf(list), game, lang, misses, strictAccents, theme, rounds };
}

function limitName(seconds: number | undefined): string {
  if (!seconds) return hostText.noLimit();
  return seconds < 60
    ? hostText.secondsLimit({ seconds })
    : hostText.minutesLimit({ minutes: seconds / 60 });
}

export function NewRoom({
  lists,
  listId,
}: {
  lists: readonly ClassList[];
  listId: string | undefined;
}) {
  const listWith = (id: string | undefined) => lists.find((list) => list.id === id);
  const [source, setSource] = useState(listWith(listId)?.id ?? chosenPackId('solo', preferences()));
  const [rules, setRules] = useState<Choices>(() => ({
    ...preferences(),
    theme: preferences().theme ?? FIRST_THEME,
    format: 'race',
    game: 'solo',
    spacesAllowed: 3,
    rounds: 5,
    hints: false,
    ...choicesFor(source, listWith(source)),
  }));
  const [fault, setFault] = useState('');
  const isOpening = useRef(false);
  const change = (changes: Partial<Choices>): void => setRules({ ...rules, ...changes });
  const isDealt = formatOf({ settings: rules }).secretFrom === 'deck';

  const list = isDealt ? listWith(source) : undefined;
  const words = list ? Math.max(1, playable(list.rows).length) : Infinity;
  const roundChoices = [
    ...numbers(ROUNDS.filter((rounds) => rounds < words)),
    ...(words <= MAX_ROUNDS ? [[words, hostText.allWords({ words })] as const] : []),
  ];
  const rounds = roundChoices.findLast(([choice]) => choice <= rules.rounds)?.[0] ?? 1;

  const eachSetsOne = !isDealt && rules.eachSetsOne !== false;

  function choose(id: string): void {
    setSource(id);
    change(choicesFor(id, listWith(id)));
  }

  function chooseRounds(chosen: number): void {
    if (chosen === EACH_SETS_ONE) change({ eachSetsOne: true });
    else change(isDealt ? { rounds: chosen } : { rounds: chosen, eachSetsOne: false });
  }

  /** Returns why not, if it fails. */
  async function open(): Promise<string> {
    const all = isDealt ? playable(list?.rows ?? (await loadPack(source)).entries) : [];
    const cards = shuffled(all, Math.random)
      .slice(0, MAX_ROOM_CARDS)
      .map(({ text, clue }) => ({ text, clue }));
    const token = newToken();
    const settings: RoomSettings = isDealt
      ? { ...rules, rounds }
      : { ...rules, rounds, eachSetsOne, game: 'duel', title: undefined };
    const reply = await createRoom(location.href, { token, settings, cards });
    if (!reply.ok) return explainFault(reply.refusal);
    await saveToken('host', reply.code ?? '', token);
    location.replace(`#/host/${reply.code}`);
    return '';
  }

  async function openOnce(): Promise<void> {
    if (isOpening.current) return;
    isOpening.current = true;
    const why = await open().catch(() => refusalText.unavailable());
    setFault(why);
    isOpening.current = why === '';
  }

  return (
    <Page title={hostText.host()}>
      <Form class="card" onSubmit={openOnce}>
        <Radios
          label={hostText.way()}
          value={rules.format}
          choices={ROOM_FORMATS.map((format) => [format, hostText.format({ format })])}
          onChange={(format) => change({ format })}
        />
        <p class="quiet">{hostText.formatDetail(rules)}</p>
        {isDealt && (
          <>
            <WordsField lists={lists} value={source} onChange={choose} />
            <GameField
              games={['solo', 'spaces']}
              value={rules.game}
              onChange={(game) => change({ game })}
            />
            {rules.game === 'spaces' && (
              <Select
                label={hostText.spacesAllowed()}
                value={rules.spacesAllowed}
                choices={numbers([1, 2, 3, 4, 5])}
                onChange={(spacesAllowed) => change({ spacesAllowed })}
              />
            )}
          </>
        )}
        <div class="pair">
          <Select
            label={hostText.rounds()}
            value={eachSetsOne ? EACH_SETS_ONE : rounds}
            choices={
              isDealt ? roundChoices : [[EACH_SETS_ONE, hostText.eachSetsOne()], ...roundChoices]
            }
            onChange={chooseRounds}
          />
          <Select<number | undefined>
            label={hostText.seconds()}
            value={rules.seconds}
            choices={[undefined, 30, 60, 120, 180, 300].map((seconds) => [
              seconds,
              limitName(seconds),
            ])}
            onChange={(seconds) => change({ seconds })}
          />
        </div>
        <div class="pair">
          <LanguageField value={rules} onChange={change} />
          <MissesField value={rules} onChange={change} />
        </div>
        <AccentsField value={rules} onChange={change} />
        <Checkbox
          label={hostText.hints()}
          value={rules.hints === true}
          onChange={(hints) => change({ hints })}
        />
        <ThemeField value={rules} onChange={change} />
        <Warning text={fault} />
        <Submit>{hostText.open()}</Submit>
      </Form>
    </Page>
  );
}
