import { useState } from 'preact/hooks';
import { albumText } from '../../../i18n/text/album.js';
import { gameText } from '../../../i18n/text/game.js';
import { homeText } from '../../../i18n/text/home.js';
import type { Album, AlbumWord } from '../../../learning/album.js';
import { partsOfClue } from '../../../present/clue.js';
import { pictureOf } from '../../../present/pack-pictures.js';
import { packTitle } from '../../../present/packs.js';
import { isPack } from '../../../words/pack-files.js';
import { loadProgress } from '../../storage/progress.js';
import { useStored } from '../../storage/use-stored.js';
import { Notice, Page } from '../../ui/page.js';
import { Picture } from '../../ui/picture.js';
import { Stars } from '../../ui/stars.js';
import '../../styles/album.css';

/** By pack, with the newest words and packs first. Lists and daily puzzles share the page with no name. */
function pagesOf(album: Album): [pack: string, words: AlbumWord[]][] {
  const pages = new Map<string, AlbumWord[]>();
  for (const word of [...album.values()].reverse().filter(({ stars }) => stars > 0)) {
    const pack = word.deck && isPack(word.deck) ? word.deck : '';
    (pages.get(pack) ?? pages.set(pack, []).get(pack))?.push(word);
  }
  return [...pages];
}

export function Feature() {
  const { value: progress } = useStored(loadProgress);
  if (!progress) return null;
  const pages = pagesOf(progress.album);
  if (pages.length === 0) {
    return (
      <Notice title={albumText.title()} text={albumText.empty()}>
        <a class="button primary" href="#/journey">
          {homeText.play()}
        </a>
      </Notice>
    );
  }
  const back = { label: gameText.adaptiveTitle({ readsAloud: false }), to: '#/map' };
  return (
    <Page title={albumText.title()} back={back}>
      {pages.map(([pack, words], place) => (
        <AlbumPage key={pack} pack={pack} words={words} isFirst={place === 0} />
      ))}
    </Page>
  );
}

/** Its words are drawn only while it is open, because an album may hold thousands. */
function AlbumPage({
  pack,
  words,
  isFirst,
}: {
  pack: string;
  words: AlbumWord[];
  isFirst: boolean;
}) {
  const [isOpen, setIsOpen] = useState(isFirst);
  return (
    <details
      class="album-page"
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>
        <Picture emoji={pictureOf(pack)} />
        <b>{pack ? packTitle(pack) : albumText.otherWords()}</b>{' '}
        <span class="quiet">{albumText.count({ words: words.length })}</span>
      </summary>
      <ul class="stickers">
        {isOpen && words.map((word) => <Sticker key={word.text} {...word} />)}
      </ul>
    </details>
  );
}

function Sticker({ text, clue = '', lang, stars }: AlbumWord) {
  const { picture, words } = partsOfClue(clue);
  return (
    <li lang={lang} dir="auto">
      {picture && <Picture emoji={picture} />}
      <b>{text}</b>
      <Stars stars={stars} />
      {words && <span class="quiet">{words}</span>}
    </li>
  );
}
