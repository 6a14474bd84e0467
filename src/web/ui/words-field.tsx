/** The choice of words for a class: one of the teacher's lists, or a pack. */
import { choiceText } from '../../i18n/text/choice.js';
import { hostText } from '../../i18n/text/host.js';
import { shelfText } from '../../i18n/text/shelf.js';
import { packTitle } from '../../present/packs.js';
import { PACKS, packsIn } from '../services/pack-list.js';
import type { ClassList } from '../storage/lists.js';
import { preferences } from '../storage/preferences.js';
import { Select } from './choices.js';

export const titleOf = ({ title }: ClassList): string => title || shelfText.untitled();

interface Props {
  readonly lists: readonly ClassList[];
  /** The id of either. */
  readonly value: string;
  onChange(id: string): void;
}

export const WordsField = ({ lists, ...control }: Props) => (
  <>
    <Select
      {...control}
      label={choiceText.words()}
      choices={[
        ...lists.map((list) => [list.id, hostText.ownList({ title: titleOf(list) })] as const),
        ...[...new Set([...packsIn(preferences().lang), ...PACKS.map(({ id }) => id)])].map(
          (id) => [id, packTitle(id)] as const,
        ),
      ]}
    />
    <a href="#/lists">{hostText.makeList()}</a>
  </>
);
