/** Chooses the words for `solo` at `#/packs`, and for `spell` at `#/packs/spell`. */

import { gameText } from '../../../i18n/text/game.js';
import { shelfText } from '../../../i18n/text/shelf.js';
import { topicText } from '../../../i18n/text/topic.js';
import { isLanguage } from '../../../languages/alphabets.js';
import { pictureOf } from '../../../present/pack-pictures.js';
import { packTitle } from '../../../present/packs.js';
import { sourceOf } from '../../../words/pack.js';
import { packsIn } from '../../services/pack-list.js';
import { loadLists } from '../../storage/lists.js';
import { preferences, savePreferences } from '../../storage/preferences.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { Picture } from '../../ui/picture.js';
import '../../styles/packs.css';

const HARDER = ['geography', 'idioms', 'tricky', 'deep-science'];

function groupOf(id: string) {
  if (isLanguage(sourceOf(id).file)) return 'pictures';
  return id.startsWith('spelling') ? 'spelling' : HARDER.includes(id) ? 'harder' : 'forChildren';
}

/** Under its heading, a pack of pictures needn't name its language. */
function titleOf(id: string): string {
  const { topic } = sourceOf(id);
  return topic ? topicText[topic]() : isLanguage(id) ? shelfText.allWords() : packTitle(id);
}

const Cover = ({
  emoji,
  title,
  ...link
}: {
  emoji: string;
  title: string;
  href: string;
  onClick?(): void;
}) => (
  <a class="cover" {...link}>
    <Picture emoji={emoji} />
    <b dir="auto">{title}</b>
  </a>
);

/** The covers are made wide enough for it. */
const longestWord = (ids: readonly string[]): number =>
  Math.max(...ids.flatMap((id) => titleOf(id).split(/[^\p{LC}]/u)).map(({ length }) => length));

export function Feature({ path: [, game] }: { path: string[] }) {
  const { value: lists } = useStored(loadLists);
  if (!lists) return null;
  const isSpell = game === 'spell';
  const ids = packsIn(preferences().lang);
  const groups = isSpell
    ? (['spelling', 'forChildren', 'pictures', 'harder'] as const)
    : (['forChildren', 'pictures', 'harder', 'spelling'] as const);
  const linkTo = (pack: string) =>
    isSpell
      ? { href: `#/spell/${pack}` }
      : { href: '#/solo', onClick: () => savePreferences({ pack }) };

  const own = (
    <section class="covers">
      <h2>{shelfText.yourLists()}</h2>
      {lists.map(({ id, title }) => (
        <Cover
          key={id}
          emoji="📝"
          title={title || shelfText.untitled()}
          href={`#/lists/${id}/${isSpell ? 'spell' : 'play'}`}
        />
      ))}
      <Cover emoji="➕" title={shelfText.addList()} href="#/lists" />
    </section>
  );
  return (
    <Page title={isSpell ? gameText.title({ game }) : shelfText.pickWords()}>
      {isSpell && own}
      {groups
        .map((group) => ({ group, members: ids.filter((id) => groupOf(id) === group) }))
        .filter(({ members }) => members.length > 0)
        .map(({ group, members }) => (
          <section key={group} class="covers" style={{ '--letters': String(longestWord(members)) }}>
            <h2>{shelfText[group]()}</h2>
            {members.map((id) => (
              <Cover key={id} emoji={pictureOf(id)} title={titleOf(id)} {...linkTo(id)} />
            ))}
          </section>
        ))}
      <a class="button" href="#/languages">
        <Icon name="globe" />
        {shelfText.otherLanguage()}
      </a>
      {!isSpell && own}
    </Page>
  );
}
