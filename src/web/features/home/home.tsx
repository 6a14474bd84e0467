import { useLayoutEffect } from 'preact/hooks';
import { gameText } from '../../../i18n/text/game.js';
import { homeText } from '../../../i18n/text/home.js';
import { teamsText } from '../../../i18n/text/teams.js';
import { dailyStreak, resultOn } from '../../../learning/daily.js';
import { cardsToPractise } from '../../../learning/practice.js';
import { packTitle } from '../../../present/packs.js';
import { chosenPackId } from '../../services/packs.js';
import { useHasRooms } from '../../services/site.js';
import { loadBookmarks } from '../../storage/matches.js';
import { loadPreferences } from '../../storage/preferences.js';
import { loadProgress } from '../../storage/progress.js';
import { dailyDate } from '../../storage/slots.js';
import { useStored } from '../../storage/use-stored.js';
import { Drawing } from '../../ui/drawing/drawing.js';
import { Icon, type IconName } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';

const BOOKMARKS_SHOWN = 2;

/** How soon a page that is left in sight notices a new day. */
const REFRESH_MS = 60_000;

async function loadHome() {
  const [chosen, { days, schedule }, bookmarks, date] = await Promise.all([
    loadPreferences(),
    loadProgress(),
    loadBookmarks(),
    dailyDate(),
  ]);
  const daily = { streak: dailyStreak(days, date), isDone: resultOn(days, date) !== undefined };
  return {
    chosen,
    bookmarks,
    daily,
    words: cardsToPractise(schedule, { game: 'solo', now: Date.now() }).length,
  };
}

export function Home() {
  const { value, reload } = useStored(loadHome);
  const hasRooms = useHasRooms();
  useLayoutEffect(() => {
    const timer = setInterval(reload, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!value) return null;

  const { chosen, bookmarks, daily, words } = value;
  const ways: readonly (readonly [route: IconName, name: string, detail: string])[] = [
    ['daily', gameText.dailyTitle(), homeText.dailyDetail(daily)],
    ['duel', gameText.title({ game: 'duel' }), homeText.duelDetail()],
    ['teams', teamsText.title(), teamsText.detail()],
    ['spaces', gameText.title({ game: 'spaces' }), homeText.spacesDetail()],
    ['practice', homeText.practice(), homeText.practiceDetail({ words })],
    ['evil', gameText.title({ game: 'evil' }), homeText.evilDetail()],
    ['reverse', gameText.reverseTitle(), homeText.reverseDetail()],
    ['challenge', homeText.challenge(), homeText.challengeDetail()],
    ['lists', homeText.lists(), homeText.listsDetail()],
  ];
  const tools = (
    <>
      <a class="tool" href="#/stats" aria-label={homeText.statistics()}>
        <Icon name="stats" />
      </a>
      <a class="tool" href="#/settings" aria-label={homeText.settings()}>
        <Icon name="settings" />
      </a>
    </>
  );

  return (
    <Page title={gameText.name()} class="page home" back={null} tools={tools}>
      <div class="hero">
        <Drawing theme={chosen.theme} misses={1} allowed={1} won />
        <p class="lead">{homeText.tagline()}</p>
        <a class="button primary large" href="#/solo">
          {homeText.play()}
        </a>
        {bookmarks.slice(0, BOOKMARKS_SHOWN).map(({ link, title }) => (
          <a key={link} class="button" href={`#${link}`}>
            {homeText.carryOn({ title: title || homeText.challenge() })}
          </a>
        ))}
        <p class="quiet">
          {homeText.words({
            title: packTitle(chosenPackId('solo', chosen)),
            level: chosen.level ?? '',
          })}{' '}
          · <a href="#/settings">{homeText.change()}</a>
        </p>
      </div>
      <nav class="ways" aria-label={homeText.games()}>
        {ways.map(([route, name, detail]) => (
          <a key={route} class={`way way-${route}`} href={`#/${route}`}>
            <Icon name={route} />
            <b>{name}</b> <span class="quiet">{detail}</span>
          </a>
        ))}
        {hasRooms && (
          <a class="way way-room" href="#/room">
            <Icon name="duel" />
            <b>{homeText.rooms()}</b> <span class="quiet">{homeText.roomsDetail()}</span>
          </a>
        )}
      </nav>
    </Page>
  );
}
