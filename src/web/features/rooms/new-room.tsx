import { useState } from 'preact/hooks';
import { shuffled } from '../../../engine/deck.js';
import { HOST_TEXT } from '../../../messages/rooms.js';
import { MENU_TEXT } from '../../../messages/terminal.js';
import { APP_TEXT } from '../../../messages/web.js';
import { CLASS_TEXT } from '../../../messages/web-sharing.js';
import { createRoom } from '../../../play/rooms/client.js';
import {
  MAX_ROOM_ENTRIES,
  MAX_ROUNDS,
  MODES,
  type RoomRules,
} from '../../../play/rooms/protocol.js';
import type { Entry } from '../../../words/entry.js';
import { loadPack } from '../../../words/pack-files.js';
import { PACKS, packTitle } from '../../services/packs.js';
import { listIds, loadList } from '../../storage/lists.js';
import { loadPreferences } from '../../storage/preferences.js';
import { Checkbox, Form, Radios, Select, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { AccentsField, LanguageField, MissesField, ThemeField } from '../../ui/rule-fields.js';
import { chosenPackId } from '../game/origins.js';
import { newToken, saveToken } from './seats.js';

const numbers = (values: readonly number[]) =>
  values.map((value) => [value, String(value)] as const);

const ROUNDS = [1, 2, 3, 5, 10, 15, 20, 30, MAX_ROUNDS];

const playable = (entries: readonly Entry[]): Entry[] =>
  entries.filter(({ text }) => text.trim() !== '');

/** A list brings its own rules, and is played once through. */
function rulesOf(source: string): Partial<RoomRules> {
  const list = loadList(source);
  if (!list)
    return { title: packTitle(source), lang: PACKS.find(({ id }) => id === source)?.lang ?? 'en' };
  const { title, game, lang, misses, strictAccents, theme, entries } = list;
  const rounds = Math.max(1, Math.min(MAX_ROUNDS, playable(entries).length));
  return { title: title || CLASS_TEXT.untitled, game, lang, misses, strictAccents, theme, rounds };
}

export function NewRoom({ listId }: { listId: string | undefined }) {
  const [source, setSource] = useState(() =>
    listId && loadList(listId) ? listId : chosenPackId('solo'),
  );
  const [rules, setRules] = useState<RoomRules>(() => ({
    ...loadPreferences(),
    mode: 'race',
    game: 'solo',
    spacesAllowed: 3,
    rounds: 5,
    hints: false,
    ...rulesOf(source),
  }));
  const [fault, setFault] = useState('');
  const change = (changes: Partial<RoomRules>): void => setRules({ ...rules, ...changes });
  const isDealt = rules.mode !== 'duel';
  const sources = [
    ...listIds().map(
      (id) => [id, HOST_TEXT.ownList(loadList(id)?.title || CLASS_TEXT.untitled)] as const,
    ),
    ...PACKS.map(({ id, title }) => [id, title] as const),
  ];

  const list = isDealt ? loadList(source) : undefined;
  const words = list ? Math.max(1, playable(list.entries).length) : Infinity;
  const roundChoices = [
    ...numbers(ROUNDS.filter((rounds) => rounds < words)),
    ...(words <= MAX_ROUNDS ? [[words, HOST_TEXT.allWords(words)] as const] : []),
  ];
  const rounds = roundChoices.findLast(([choice]) => choice <= rules.rounds)?.[0] ?? 1;

  function choose(id: string): void {
    setSource(id);
    change(rulesOf(id));
  }

  async function open(): Promise<void> {
    const all = isDealt ? playable((list ?? (await loadPack(source))).entries) : [];
    const entries = shuffled(all, Math.random)
      .slice(0, MAX_ROOM_ENTRIES)
      .map(({ text, clue }) => ({ text, clue }));
    const token = newToken();
    const title = isDealt ? rules.title : undefined;
    const reply = await createRoom(location.href, {
      token,
      rules: { ...rules, title, rounds },
      entries,
    });
    if (!reply.ok) return setFault(reply.message);
    saveToken('host', reply.code ?? '', token);
    location.replace(`#/host/${reply.code}`);
  }

  return (
    <Page title={HOST_TEXT.host}>
      <Form class="card" onSubmit={() => open().catch(() => setFault(APP_TEXT.loadFailed))}>
        <Radios
          label={HOST_TEXT.mode}
          value={rules.mode}
          choices={MODES.map((mode) => [mode, HOST_TEXT.modes[mode]])}
          onChange={(mode) => change({ mode })}
        />
        <p class="quiet">{HOST_TEXT.modeDetails[rules.mode]}</p>
        {isDealt && (
          <>
            <Select label={MENU_TEXT.words} value={source} choices={sources} onChange={choose} />
            <a href="#/lists">{HOST_TEXT.makeList}</a>
            <Select
              label={CLASS_TEXT.game}
              value={rules.game}
              choices={(['solo', 'spaces'] as const).map((game) => [game, CLASS_TEXT.games[game]])}
              onChange={(game) => change({ game })}
            />
            {rules.game === 'spaces' && (
              <Select
                label={HOST_TEXT.spacesAllowed}
                value={rules.spacesAllowed}
                choices={numbers([1, 2, 3, 4, 5])}
                onChange={(spacesAllowed) => change({ spacesAllowed })}
              />
            )}
          </>
        )}
        <div class="pair">
          <Select
            label={HOST_TEXT.rounds}
            value={rounds}
            choices={roundChoices}
            onChange={(chosen) => change({ rounds: chosen })}
          />
          <Select<number | undefined>
            label={HOST_TEXT.seconds}
            value={rules.seconds}
            choices={[undefined, 30, 60, 120, 180, 300].map((seconds) => [
              seconds,
              seconds ? HOST_TEXT.limit(seconds) : HOST_TEXT.noLimit,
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
          label={HOST_TEXT.hints}
          value={rules.hints}
          onChange={(hints) => change({ hints })}
        />
        <ThemeField value={rules} onChange={change} />
        <Warning text={fault} />
        <button type="submit" class="button primary">
          {HOST_TEXT.open}
        </button>
      </Form>
    </Page>
  );
}
