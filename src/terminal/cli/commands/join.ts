import { lineText } from '../../../i18n/text/line.js';
import { roomText } from '../../../i18n/text/room.js';
import { usageText } from '../../../i18n/text/usage.js';
import { TableController } from '../../../present/controller.js';
import { explainFault, explainInRoom } from '../../../present/room.js';
import { needsName, type RoomClient } from '../../../rooms/client.js';
import { fragmentOf } from '../../../sharing/addresses.js';
import { seatToken } from '../../files/seat-tokens.js';
import { fillsScreen } from '../../front-end.js';
import { isTerminal, STDIN } from '../../io/descriptors.js';
import { Failure, wrongUsage } from '../../io/failure.js';
import { print, warn } from '../../io/output.js';
import { openLineInput } from '../../line/index.js';
import { openStreamedInput } from '../../line/input.js';
import { type Address, enter } from '../../rooms/enter.js';
import { playByLine } from '../../rooms/line.js';
import { recordRounds } from '../../rooms/record.js';
import { playOnScreen } from '../../rooms/screen.js';
import { lazyComputer } from '../computer.js';
import type { Options } from '../options.js';
import { playerFor } from '../player.js';

async function addressOf(link: string | undefined, name: string | undefined): Promise<Address> {
  if (!link) throw wrongUsage(usageText.expected({ form: 'hangman join LINK' }));
  const [base] = /^https?:\/\/\S+?(?=#|%23)/i.exec(link) ?? [];
  const code = /^\/room\/([a-z]+)$/i.exec(fragmentOf(link))?.[1]?.toUpperCase();
  if (!base || !code || !URL.canParse(base)) throw wrongUsage(roomText.notALink({ link }));
  return { base, code, token: await seatToken(`${new URL(base).origin} ${code}`, name) };
}

const faultIn = ({ connection: { fault } }: RoomClient): string =>
  fault ? explainFault(fault) : '';

export async function run(options: Options, [link]: readonly string[]): Promise<void> {
  const address = await addressOf(link, options.name);
  const { folder } = await playerFor(options, false, warn);
  const input = isTerminal(STDIN) ? await openLineInput() : openStreamedInput();
  let client = await enter(address, options.name);
  try {
    while (needsName(client.connection) && options.name === undefined) {
      print([faultIn(client)]);
      const name = await input.read();
      if (name === undefined) return;
      client = await enter(address, name);
    }
    if (client.table) {
      const controller = new TableController(client.table, lazyComputer(), explainInRoom);
      recordRounds(client.table, folder);
      if (fillsScreen(options)) {
        input.close();
        await playOnScreen({ client, controller, options }, address.code);
      } else await playByLine({ client, controller, options }, input);
    }
    if (client.connection.fault) throw new Failure(faultIn(client));
    print([lineText.goodbye()]);
  } finally {
    client.close();
    input.close();
  }
}
