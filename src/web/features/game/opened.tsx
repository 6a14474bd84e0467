import { shuffled } from '../../../engine/deck.js';
import { LINK_FAULTS } from '../../../messages/links.js';
import { APP_TEXT, HOME_TEXT } from '../../../messages/web.js';
import type { Plan } from '../../../play/session.js';
import { readLink } from '../../../sharing/links.js';
import { Notice } from '../../ui/page.js';
import { GameRoute } from './route.js';

export function OpenedLink({ fragment }: { fragment: string }) {
  const content = readLink(fragment);
  if (typeof content === 'string')
    return <Notice title={APP_TEXT.problem} text={LINK_FAULTS[content]} />;

  const { entries, title, theme, ...settings } = content;
  const plan = async (): Promise<Plan> => ({
    kind: settings.game === 'duel' ? 'challenge' : 'list',
    title: title || HOME_TEXT.challenge,
    settings,
    theme,
    queue: shuffled(entries, Math.random),
  });
  return <GameRoute origin={{ slot: 'link', source: fragment, plan }} />;
}
