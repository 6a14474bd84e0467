/** One class list. Every change is stored as it is made. */

import { useRef, useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { checkSecret } from '../../../engine/secret.js';
import { cleanText } from '../../../engine/text.js';
import { classText } from '../../../i18n/text/class.js';
import { explainRefusal } from '../../../present/refusals.js';
import { type LinkContent, MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { useHasRooms } from '../../services/site.js';
import {
  type ClassList,
  editList,
  type ListEdit,
  type ListFields,
  loadList,
} from '../../storage/lists.js';
import { useStored } from '../../storage/use-stored.js';
import { Button } from '../../ui/button.js';
import { TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import {
  AccentsField,
  GameField,
  LanguageField,
  MissesField,
  ThemeField,
} from '../../ui/rule-fields.js';
import { SharedLink } from '../../ui/shared-link.js';
import { Importer } from './importer.js';
import { Rows } from './rows.js';
import { Worksheet } from './worksheet.js';

/** The list as it would be played, or what must be put right first. */
function contentOf({
  draft,
  rows,
  title,
  game,
  lang,
  misses,
  strictAccents,
  theme,
}: ClassList): LinkContent | string {
  if (draft.trim() !== '') return classText.notAdded();
  const entries: LinkContent['entries'] = [];
  for (const [index, { text, clue = '' }] of rows.entries()) {
    const secret = checkSecret(text, RULES[game]);
    if (secret.ok) entries.push({ text: secret.value, clue: cleanText(clue) || undefined });
    else if (`${text}${clue}`.trim() !== '')
      return classText.fixWord({
        number: index + 1,
        why: explainRefusal(secret.refusal, { game, lang }),
      });
  }
  if (entries.length === 0) return classText.needWords();
  return {
    game,
    lang,
    misses,
    strictAccents,
    theme,
    title: cleanText(title) || classText.untitled(),
    entries,
  };
}

export function Editor({ id, step }: { id: string; step: string | undefined }) {
  const { value: list, show } = useStored(() => loadList(id));
  // A file takes a while to read, and the list may have changed by then.
  const latest = useRef(list);
  latest.current = list;
  const [fault, setFault] = useState('');
  const hasRooms = useHasRooms();
  if (!list) return null;

  const current = (): ClassList => latest.current ?? list;
  const change = (fields: Partial<ListFields>): void => edit({ fields });

  function edit(changes: ListEdit): void {
    latest.current = editList(current(), changes);
    show(latest.current);
    setFault('');
  }

  function open(route: string): void {
    const content = contentOf(current());
    if (typeof content === 'string') setFault(content);
    else location.assign(route);
  }

  const content = step ? contentOf(list) : '';
  if (typeof content !== 'string') {
    const Output = step === 'link' ? SharedLink : Worksheet;
    return <Output content={content} back={`#/lists/${id}`} />;
  }

  return (
    <Page title={classText.edit()} back={{ label: classText.title(), to: '#/lists' }}>
      <div class="card">
        <TextField
          label={classText.name()}
          value={list.title}
          maxLength={MAX_TITLE_LENGTH}
          onChange={(title) => change({ title })}
        />
        <Importer current={current} onEdit={edit} />
      </div>
      {list.rows.length > 0 && <Rows list={list} onEdit={edit} />}
      <section class="card">
        <h2>{classText.options()}</h2>
        <GameField value={list.game} onChange={(game) => change({ game })} />
        <div class="pair">
          <LanguageField value={list} onChange={change} />
          <MissesField value={list} onChange={change} />
        </div>
        <AccentsField value={list} onChange={change} />
        <ThemeField value={list} onChange={change} />
      </section>
      <Warning text={fault} />
      <div class="row">
        <Button onClick={() => open(`#/lists/${id}/worksheet`)}>{classText.worksheet()}</Button>
        {hasRooms && <Button onClick={() => open(`#/host/list/${id}`)}>{classText.host()}</Button>}
        <Button primary onClick={() => open(`#/lists/${id}/link`)}>
          {classText.getLink()}
        </Button>
      </div>
    </Page>
  );
}
