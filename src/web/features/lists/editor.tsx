/** One class list. Every change is stored as it is made. */

import { useRef, useState } from 'preact/hooks';
import { classText } from '../../../i18n/text/class.js';
import { MAX_TITLE_LENGTH } from '../../../sharing/links.js';
import { contentOf } from '../../storage/list-content.js';
import {
  type ClassList,
  editList,
  type ListEdit,
  type ListFields,
  loadList,
} from '../../storage/lists.js';
import { useStored } from '../../storage/use-stored.js';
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
import { Play } from './play.js';
import { Rows } from './rows.js';
import { Uses } from './uses.js';
import { Worksheet } from './worksheet.js';

export function Editor({ id, step }: { id: string; step: string | undefined }) {
  const { value: list, show } = useStored(() => loadList(id));
  // A file takes a while to read, and the list may have changed by then.
  const latest = useRef(list);
  latest.current = list;
  const [fault, setFault] = useState('');
  if (!list) return null;

  const current = (): ClassList => latest.current ?? list;
  const change = (fields: Partial<ListFields>): void => edit({ fields });

  function edit(changes: ListEdit): void {
    latest.current = editList(current(), changes);
    show(latest.current);
    setFault('');
  }

  const content = step ? contentOf(list) : '';
  if (typeof content !== 'string') {
    if (step === 'spell') return <Play content={{ ...content, game: step }} />;
    const Output = step === 'link' ? SharedLink : step === 'play' ? Play : Worksheet;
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
        <GameField
          games={['solo', 'spaces', 'spell']}
          value={list.game}
          onChange={(game) => change({ game })}
        />
        <div class="pair">
          <LanguageField value={list} onChange={change} />
          <MissesField value={list} onChange={change} />
        </div>
        <AccentsField value={list} onChange={change} />
        <ThemeField value={list} onChange={change} />
      </section>
      <Warning text={fault || content} />
      <Uses current={current} onFault={setFault} hasRows={list.rows.length > 0} />
    </Page>
  );
}
