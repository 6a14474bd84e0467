import { PLAY_TEXT } from '../../../messages/games.js';
import { ROOM_TEXT } from '../../../messages/rooms.js';
import { USAGE_TEXT } from '../../../messages/usage.js';
import { needsName } from '../../../play/rooms/client.js';
import { seatToken } from '../../files/seat-tokens.js';
import { fillsScreen } from '../../front-end.js';
import { isTerminal, STDIN } from '../../io/descriptors.js';
import { Failure, wrongUsage } from '../../io/failure.js';
import { print } from '../../io/output.js';
import { openLineInput } from '../../line/index.js';
import { openStreamedInput } from '../../line/input.js';
import { playByLine } from '../../rooms/line.js';
import { playOnScreen } from '../../rooms/screen.js';
import { type Address, Visit } from '../../rooms/visit.js';
import type { Options } from '../options.js';

async function addressOf(link: string | undefined, name: string | undefined): Promise<Address> {
  if (!link) throw wrongUsage(USAGE_TEXT.expected('hangman join LINK'));
  const [, base, typed] = /^(https?:\/\/[^#\s]+)#\/room\/([a-z]+)$/i.exec(link) ?? [];
  if (!base || !typed || !URL.canParse(base)) throw wrongUsage(ROOM_TEXT.notALink(link));
  const code = typed.toUpperCase();
  return { base, code, token: await seatToken(`${new URL(base).origin} ${code}`, name) };
}

export async function run(options: Options, [link]: readonly string[]): Promise<void> {
  const visit = new Visit(await addressOf(link, options.name));
  const input = isTerminal(STDIN) ? await openLineInput() : openStreamedInput();
  try {
    await visit.sitDown(options.name);
    while (needsName(visit.state) && options.name === undefined) {
      print([visit.fault ?? '']);
      const name = await input.read();
      if (name === undefined) return;
      await visit.sitDown(name);
    }
    if (!visit.fault && fillsScreen(options)) {
      input.close();
      await playOnScreen(visit, options);
    } else await playByLine(visit, input, options);
    if (visit.fault) throw new Failure(visit.fault);
    print([PLAY_TEXT.goodbye]);
  } finally {
    visit.close();
    input.close();
  }
}
