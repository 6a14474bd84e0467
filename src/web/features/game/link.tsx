import { appText } from '../../../i18n/text/app.js';
import { linkText } from '../../../i18n/text/link.js';
import { readLink } from '../../../sharing/links.js';
import { linkSlot } from '../../storage/slots.js';
import { Notice } from '../../ui/page.js';
import { GameRoute } from './route.js';
import { inQueue, type Way } from './way.js';

/** A challenge or a class list. Each link has a slot of its own. */
export function Feature({ path: [link = ''] }: { path: string[] }) {
  const content = readLink(link);
  if (typeof content === 'string')
    return <Notice title={appText.problem()} text={linkText[content]()} />;

  const { entries, practice, ...rules } = content;
  const way: Way = {
    slot: linkSlot(link),
    setUp: async () => ({
      ...inQueue({ ...rules, format: practice ? 'practice' : 'solo' }, entries),
      link,
    }),
    isCurrent: (stored) => stored.link === link,
  };
  return <GameRoute way={async () => way} />;
}
