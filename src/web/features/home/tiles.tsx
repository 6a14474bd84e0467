/** The ways to play, as Home offers them. */
import { gameText } from '../../../i18n/text/game.js';
import { homeText } from '../../../i18n/text/home.js';
import { Icon, type IconName } from '../../ui/icon.js';

type Tile = readonly [route: string, icon: IconName, name: string, detail: string];

interface Figures {
  readonly daily: { readonly streak: number; readonly isDone: boolean };
  readonly words: number;
  readonly hasRooms: boolean;
}

/** The first ones are what people come for, and fit on a small phone without scrolling. */
export function tilesFor({ daily, words, hasRooms }: Figures): { first: Tile[]; more: Tile[] } {
  const teams: Tile = ['teams', 'teams', homeText.teams(), homeText.teamsDetail()];
  return {
    first: [
      [
        'first-words',
        'letters',
        gameText.adaptiveTitle({ readsAloud: true }),
        homeText.firstWordsDetail(),
      ],
      ['packs/spell', 'speak', gameText.title({ game: 'spell' }), homeText.spellDetail()],
      ['daily', 'daily', gameText.dailyTitle(), homeText.dailyDetail(daily)],
      hasRooms ? ['room', 'room', homeText.rooms(), homeText.roomsDetail()] : teams,
      ['duel', 'duel', gameText.title({ game: 'duel' }), homeText.duelDetail()],
      ['practice', 'practice', homeText.practice(), homeText.practiceDetail({ words })],
    ],
    more: [
      ['packs', 'packs', gameText.title({ game: 'solo' }), homeText.soloDetail()],
      ['spaces', 'spaces', gameText.title({ game: 'spaces' }), homeText.spacesDetail()],
      ...(hasRooms ? [teams] : []),
      ['calendar', 'daily', homeText.calendar(), homeText.calendarDetail()],
      ['evil', 'evil', gameText.title({ game: 'evil' }), homeText.evilDetail()],
      ['reverse', 'reverse', gameText.reverseTitle(), homeText.reverseDetail()],
      ['challenge', 'challenge', homeText.challenge(), homeText.challengeDetail()],
      ['lists', 'lists', homeText.lists(), homeText.listsDetail()],
    ],
  };
}

export const Tiles = ({ tiles }: { tiles: readonly Tile[] }) => (
  <>
    {tiles.map(([route, icon, name, detail]) => (
      <a key={route} class={`way way-${icon}`} href={`#/${route}`}>
        <Icon name={icon} />
        <b>{name}</b> <span class="quiet">{detail}</span>
      </a>
    ))}
  </>
);
