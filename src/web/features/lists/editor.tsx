/** One class list. Every change is stored as it is made. */
import { useState } from 'preact/hooks';
import { RULES } from '../../../engine/rules.js';
import { checkSecret } from '../../../engine/secret.js';
import { cleanText } from '../../../engine/text.js';
import { explainRefusal } from '../../../messages/refusals.js';
import { CLASS_TEXT } from '../../../messages/web-sharing.js';
import { type LinkContent, MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { useHasRooms } from '../../services/site.js';
import { type ClassList, emptyList, loadList, saveList } from '../../storage/lists.js';
import { Select, TextField, Warning } from '../../ui/fields.js';
import { Page } from '../../ui/page.js';
import { AccentsField, LanguageField, MissesField, ThemeField } from '../../ui/rule-fields.js';
import { SharedLink } from '../../ui/shared-link.js';
import { Importer } from './importer.js';
import { Rows } from './rows.js';
import { Worksheet } from './worksheet.js';

/** The list as it would be played, or what must be put right first. */
function contentOf({ draft, ...list }: ClassList): LinkContent | string {
  if (draft.trim() !== '') return CLASS_TEXT.notAdded;
  const entries: LinkContent['entries'] = [];
  for (const [index, { text, clue = '' }] of list.entries.entries()) {
    const secret = checkSecret(text, RULES[list.game]);
    if (secret.ok) entries.push({ text: secret.value, clue: cleanText(clue) || undefined });
    else if (`${text}${clue}`.trim() !== '')
      return CLASS_TEXT.fixWord(index + 1, explainRefusal(secret.refusal, RULES[list.game]));
  }
  return entries.length > 0
    ? { ...list, title: cleanText(list.title) || CLASS_TEXT.untitled, entries }
    : CLASS_TEXT.needWords;
}

export function Editor({ id, step }: { id: string; step: string | undefined }) {
  const [list, setList] = useState(() => loadList(id) ?? emptyList());
  const [fault, setFault] = useState('');
  const hasRooms = useHasRooms();

  function change(changes: Partial<ClassList>): void {
    // From the store, which has any change made while a file was being read, or in another tab.
    const changed = { ...(loadList(id) ?? list), ...changes };
    saveList(id, changed);
    setList(changed);
    setFault('');
  }

  function open(route: string): void {
    const content = contentOf(list);
    if (typeof content === 'string') setFault(content);
    else location.assign(route);
  }

  const content = step ? contentOf(list) : '';
  if (typeof content !== 'string') {
    const Output = step === 'link' ? SharedLink : Worksheet;
    return <Output content={content} back={`#/lists/${id}`} />;
  }

  const setEntries = (entries: ClassList['entries']): void => change({ entries });
  return (
    <Page title={CLASS_TEXT.edit} back={{ label: CLASS_TEXT.title, to: '#/lists' }}>
      <div class="card">
        <TextField
          label={CLASS_TEXT.name}
          value={list.title}
          maxLength={MAX_TITLE_LENGTH}
          onChange={(title) => change({ title })}
        />
        <Importer
          draft={list.draft}
          current={() => (loadList(id) ?? list).entries}
          onChange={change}
        />
      </div>
      {list.entries.length > 0 && <Rows entries={list.entries} onChange={setEntries} />}
      <section class="card">
        <h2>{CLASS_TEXT.options}</h2>
        <Select
          label={CLASS_TEXT.game}
          value={list.game}
          choices={(['solo', 'spaces'] as const).map((game) => [game, CLASS_TEXT.games[game]])}
          onChange={(game) => change({ game })}
        />
        <div class="pair">
          <LanguageField value={list} onChange={change} />
          <MissesField value={list} onChange={change} />
        </div>
        <AccentsField value={list} onChange={change} />
        <ThemeField value={list} onChange={change} />
      </section>
      <Warning text={fault} />
      <div class="row">
        <button type="button" class="button" onClick={() => open(`#/lists/${id}/worksheet`)}>
          {CLASS_TEXT.worksheet}
        </button>
        {hasRooms && (
          <button type="button" class="button" onClick={() => open(`#/host/list/${id}`)}>
            {CLASS_TEXT.host}
          </button>
        )}
        <button type="button" class="button primary" onClick={() => open(`#/lists/${id}/link`)}>
          {CLASS_TEXT.getLink}
        </button>
      </div>
    </Page>
  );
}
