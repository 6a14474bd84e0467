import { useLayoutEffect } from 'preact/hooks';
import { gameText } from '../../../i18n/text/game.js';
import { homeText } from '../../../i18n/text/home.js';
import { starsIn } from '../../../learning/album.js';
import { dailyStreak, resultOn } from '../../../learning/daily.js';
import { FIRST_WORDS } from '../../../learning/journey.js';
import { countDue } from '../../../learning/practice.js';
import { packTitle } from '../../../present/packs.js';
import { chosenPackId } from '../../services/packs.js';
import { useHasRooms } from '../../services/site.js';
import { loadBookmarks, loadMatch } from '../../storage/matches.js';
import { FIRST_THEME, loadPreferences } from '../../storage/preferences.js';
import { loadProfiles, profileId } from '../../storage/profiles.js';
import { loadProgress } from '../../storage/progress.js';
import type { Preferences } from '../../storage/schemas.js';
import { dailyDate } from '../../storage/slots.js';
import { useStored } from '../../storage/use-stored.js';
import { Icon } from '../../ui/icon.js';
import { LazyPicture } from '../../ui/lazy-picture.js';
import { Page } from '../../ui/page.js';
import { StarBar } from '../../ui/star-bar.js';
import { PAY_OFF, Story } from '../../ui/story/story.js';
import { Tiles, tilesFor } from './tiles.js';

const BOOKMARKS_SHOWN = 2;

/** How soon a page that is left in sight notices a new day. */
const REFRESH_MS = 60_000;

/** A player from before there was a journey goes on with their game. */
const routeToPlay = async ({ lastWay, pack }: Preferences): Promise<string> =>
  lastWay ?? (pack || (await loadMatch({ name: 'solo' })) ? 'solo' : 'journey');

function nameOf(route: string, chosen: Preferences): string {
  const [way = '', pack] = route.split('/');
  if (way === 'solo')
    return homeText.words({
      title: packTitle(chosenPackId(way, chosen)),
      level: chosen.level ?? '',
    });
  const name = ['journey', FIRST_WORDS].includes(way)
    ? gameText.adaptiveTitle({ readsAloud: way === FIRST_WORDS })
    : gameText.title({ game: way });
  return pack ? homeText.wayWith({ name, words: packTitle(pack) }) : name;
}

async function loadHome() {
  const profile = (await loadProfiles()).find(({ id }) => id === profileId());
  const [chosen, { days, schedule, album }, bookmarks, date] = await Promise.all([
    loadPreferences(),
    loadProgress(),
    loadBookmarks(),
    dailyDate(),
  ]);
  return {
    profile,
    chosen,
    route: await routeToPlay(chosen),
    bookmarks,
    stars: starsIn(album),
    daily: { streak: dailyStreak(days, date), isDone: resultOn(days, date) !== undefined },
    words: countDue(schedule, Date.now()),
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

  const { profile, chosen, route, bookmarks, stars } = value;
  const { first, more } = tilesFor({ ...value, hasRooms });
  const tools = (
    <>
      <a class="tool who" href="#/players" aria-label={homeText.players()}>
        {profile?.avatar ? <LazyPicture emoji={profile.avatar} /> : <Icon name="player" />}
      </a>
      <a class="tool" href="#/stats" aria-label={homeText.statistics()}>
        <Icon name="stats" />
      </a>
      <a class="tool" href="#/languages" aria-label={homeText.languages()}>
        <Icon name="globe" />
      </a>
      <a class="tool" href="#/settings" aria-label={homeText.settings()}>
        <Icon name="settings" />
      </a>
    </>
  );

  return (
    <Page title={gameText.name()} class="page home" back={null} tools={tools}>
      <div class="hero">
        <Story theme={chosen.theme ?? FIRST_THEME} moment={PAY_OFF} />
        <a class="button" href={`#/${route}`}>
          <Icon name="play" />
          {homeText.play()}
        </a>
        <p class="greeting" dir="auto">
          {profile?.name
            ? homeText.wayFor({ name: profile.name, way: nameOf(route, chosen) })
            : nameOf(route, chosen)}
        </p>
        <StarBar stars={stars} />
      </div>
      <nav class="ways" aria-label={homeText.games()}>
        {bookmarks.slice(0, BOOKMARKS_SHOWN).map(({ link, title }) => (
          <a key={link} class="button" href={`#${link}`}>
            {homeText.carryOn({ title: title || homeText.challenge() })}
          </a>
        ))}
        <Tiles tiles={first} />
        <h2>{homeText.more()}</h2>
        <Tiles tiles={more} />
        <a class="quiet middle" href="#/privacy">
          {homeText.privacy()}
        </a>
      </nav>
    </Page>
  );
}
