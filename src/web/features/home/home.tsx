import { dailyDeck, dailyStreak } from '../../../learning/daily.js';
import { REVERSE_TEXT } from '../../../messages/computer.js';
import { GAME_TEXT } from '../../../messages/games.js';
import { LEVEL_NAMES } from '../../../messages/progress.js';
import { APP_TEXT, HOME_TEXT, SETTINGS_TEXT, STATS_TEXT } from '../../../messages/web.js';
import { packTitle } from '../../services/packs.js';
import { useHasRooms } from '../../services/site.js';
import { loadPreferences } from '../../storage/preferences.js';
import { loadRounds } from '../../storage/rounds.js';
import { unfinishedLink } from '../../storage/sessions.js';
import { Drawing } from '../../ui/drawing/drawing.js';
import { Icon, type IconName } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { chosenPackId, today, wordsToPractise } from '../game/origins.js';

export function Home() {
  const { level, theme } = loadPreferences();
  const rounds = loadRounds();
  const unfinished = unfinishedLink();
  const hasRooms = useHasRooms();
  const dailyDone = rounds.some(({ deck }) => deck === dailyDeck(today()));
  const ways: readonly (readonly [route: IconName, name: string, detail: string])[] = [
    ['daily', HOME_TEXT.daily, HOME_TEXT.dailyDetail(dailyStreak(rounds, today()), dailyDone)],
    ['duel', GAME_TEXT.duel.title, HOME_TEXT.duelDetail],
    ['spaces', GAME_TEXT.spaces.title, HOME_TEXT.spacesDetail],
    ['practice', HOME_TEXT.practice, HOME_TEXT.practiceDetail(wordsToPractise().length)],
    ['evil', GAME_TEXT.evil.title, HOME_TEXT.evilDetail],
    ['reverse', REVERSE_TEXT.title, HOME_TEXT.reverseDetail],
    ['challenge', HOME_TEXT.challenge, HOME_TEXT.challengeDetail],
    ['lists', HOME_TEXT.lists, HOME_TEXT.listsDetail],
  ];
  const tools = (
    <>
      <a class="tool" href="#/stats" aria-label={STATS_TEXT.title}>
        <Icon name="stats" />
      </a>
      <a class="tool" href="#/settings" aria-label={SETTINGS_TEXT.title}>
        <Icon name="settings" />
      </a>
    </>
  );

  return (
    <Page title={APP_TEXT.name} class="page home" back={null} tools={tools}>
      <div class="hero">
        <Drawing theme={theme} misses={1} allowed={1} won />
        <p class="lead">{HOME_TEXT.tagline}</p>
        <a class="button primary large" href="#/solo">
          {HOME_TEXT.play}
        </a>
        {unfinished && (
          <a class="button" href={`#${unfinished.source}`}>
            {HOME_TEXT.carryOn(unfinished.plan.title)}
          </a>
        )}
        <p class="quiet">
          {HOME_TEXT.words(packTitle(chosenPackId('solo')), level && LEVEL_NAMES[level])} ·{' '}
          <a href="#/settings">{HOME_TEXT.change}</a>
        </p>
      </div>
      <nav class="ways" aria-label={HOME_TEXT.games}>
        {ways.map(([route, name, detail]) => (
          <a key={route} class={`way way-${route}`} href={`#/${route}`}>
            <Icon name={route} />
            <b>{name}</b> <span class="quiet">{detail}</span>
          </a>
        ))}
        {hasRooms && (
          <a class="way way-room" href="#/room">
            <Icon name="duel" />
            <b>{HOME_TEXT.rooms}</b> <span class="quiet">{HOME_TEXT.roomsDetail}</span>
          </a>
        )}
      </nav>
    </Page>
  );
}
