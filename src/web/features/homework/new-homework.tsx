import { useRef, useState } from 'preact/hooks';
import { cleanText, identityOf } from '../../../engine/text.js';
import { choiceText } from '../../../i18n/text/choice.js';
import { classText } from '../../../i18n/text/class.js';
import { homeworkText } from '../../../i18n/text/homework.js';
import { hostText } from '../../../i18n/text/host.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { DAY_MS, dateOf, isDate } from '../../../learning/daily.js';
import { FORMATS } from '../../../match/formats.js';
import { isName, MAX_NAME_LENGTH } from '../../../match/names.js';
import { explainInHomework } from '../../../present/homework.js';
import { MAX_ROUNDS, type Pupil } from '../../../rooms/protocol.js';
import { createRoom } from '../../../rooms/socket.js';
import { newToken } from '../../services/token.js';
import { type SetHomework, saveHomework } from '../../storage/homework.js';
import { contentOf } from '../../storage/list-content.js';
import type { ClassList } from '../../storage/lists.js';
import { Submit } from '../../ui/button.js';
import { Checkbox, Select } from '../../ui/choices.js';
import { Form, TextField, Warning } from '../../ui/fields.js';
import { Notice, Page } from '../../ui/page.js';
import { GameField } from '../../ui/rule-fields.js';
import { VERBATIM } from '../../ui/verbatim.js';
import { titleOf } from '../../ui/words-field.js';
import { newPupilCode } from './codes.js';

const USUAL_DAYS = 7;
const SPACES_ALLOWED = 3;

interface Props {
  readonly lists: readonly ClassList[];
  readonly listId: string | undefined;
  /** Newest first. */
  readonly earlier: readonly SetHomework[];
}

/** A pupil keeps their code from week to week. Text is what must be put right first. */
function pupilsIn(typed: string, earlier: readonly SetHomework[]): Pupil[] | string {
  const lines = typed.split('\n').filter((line) => line.trim() !== '');
  const { maxSeats } = FORMATS.homework;
  if (lines.length > maxSeats) return homeworkText.tooManyPupils({ max: maxSeats });
  const known = earlier.flatMap(({ pupils }) => pupils);
  const pupils: Pupil[] = [];
  for (const name of lines.map(cleanText)) {
    const isSame = (pupil: Pupil): boolean => identityOf(pupil.name) === identityOf(name);
    if (!isName(name)) return homeworkText.badName({ name, max: MAX_NAME_LENGTH });
    if (pupils.some(isSame)) return homeworkText.sameName({ name });
    const kept = known.find(
      (pupil) => isSame(pupil) && !pupils.some(({ code }) => code === pupil.code),
    );
    pupils.push({ name, code: kept?.code ?? newPupilCode() });
  }
  return pupils;
}

export function NewHomework({ lists, listId, earlier }: Props) {
  const [list, setList] = useState(lists.find(({ id }) => id === listId) ?? lists[0]);
  const [due, setDue] = useState(dateOf(new Date(Date.now() + USUAL_DAYS * DAY_MS)));
  const [names, setNames] = useState(earlier[0]?.pupils.map(({ name }) => name).join('\n') ?? '');
  const [hints, setHints] = useState(false);
  const [fault, setFault] = useState('');
  const isSetting = useRef(false);
  if (!list)
    return (
      <Notice title={homeworkText.set()} text={homeworkText.needList()}>
        <a class="button primary" href="#/lists">
          {classText.title()}
        </a>
      </Notice>
    );

  /** Returns why not, if it fails. */
  async function set(chosen: ClassList): Promise<string> {
    const [content, pupils] = [contentOf(chosen), pupilsIn(names, earlier)];
    if (typeof content === 'string') return content;
    const { entries: cards, title = '', ...rules } = content;
    if (cards.length > MAX_ROUNDS)
      return homeworkText.tooManyWords({ max: MAX_ROUNDS, words: cards.length });
    if (!isDate(due) || due < dateOf(new Date())) return homeworkText.badDue();
    if (typeof pupils === 'string') return pupils;
    const token = newToken();
    const settings = { ...rules, game: chosen.game, title, hints, spacesAllowed: SPACES_ALLOWED };
    const reply = await createRoom(location.href, { token, settings, cards, due, pupils });
    if (!reply.ok) return explainInHomework(reply.refusal);
    const { code = '' } = reply;
    await saveHomework({ code, token, title, due, setAt: Date.now(), pupils });
    location.replace(`#/homework/${code}/results`);
    return '';
  }

  async function setOnce(): Promise<void> {
    if (isSetting.current || !list) return;
    isSetting.current = true;
    const why = await set(list);
    setFault(why);
    isSetting.current = why === '';
  }

  return (
    <Page title={homeworkText.set()} back={{ label: pupilText.homework(), to: '#/homework' }}>
      <Form class="card" onSubmit={setOnce}>
        <Select
          label={choiceText.words()}
          value={list.id}
          choices={lists.map((each) => [each.id, titleOf(each)])}
          onChange={(id) => setList(lists.find((each) => each.id === id))}
        />
        <GameField
          games={['solo', 'spaces', 'spell']}
          value={list.game}
          onChange={(game) => setList({ ...list, game })}
        />
        <Checkbox label={hostText.hints()} value={hints} onChange={setHints} />
        <TextField label={homeworkText.due()} type="date" value={due} onChange={setDue} />
        <label class="field">
          <span>{homeworkText.pupils()}</span>
          <textarea
            {...VERBATIM}
            rows={6}
            dir="auto"
            maxLength={10_000}
            value={names}
            onInput={({ currentTarget }) => setNames(currentTarget.value)}
          />
        </label>
        <p class="quiet">{homeworkText.pupilsDetail()}</p>
        <Warning text={fault} />
        <Submit>{homeworkText.setIt()}</Submit>
      </Form>
    </Page>
  );
}
