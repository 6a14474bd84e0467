import { linkText } from '../../../i18n/text/link.js';
import { explainRefusal } from '../../../present/refusals.js';
import { isLocalHost } from '../../../sharing/addresses.js';
import { challengeOf } from '../../../sharing/challenge.js';
import { makeLink } from '../../../sharing/links.js';
import { qrLines } from '../../draw/qr.js';
import { isTerminal, STDIN } from '../../io/descriptors.js';
import { wrongUsage } from '../../io/failure.js';
import { print, warn, warnLines } from '../../io/output.js';
import { openLineInput } from '../../line/index.js';
import type { Options } from '../options.js';

/** Where `hangman serve` listens. */
const DEFAULT_BASE = 'http://127.0.0.1:8080/';

export async function run(options: Options, [given]: readonly string[]): Promise<void> {
  const { clue, misses, lang, theme, 'strict-accents': strictAccents } = options;
  const base = readBase(options.base ?? DEFAULT_BASE);
  const secret = given ?? (await askSecret()) ?? '';
  const challenge = challengeOf({ secret, clue, misses, lang, strictAccents });
  if (!challenge.ok)
    throw wrongUsage(explainRefusal(challenge.refusal, { game: 'duel', lang: 'en' }));
  const link = makeLink(base.href, { ...challenge.value, theme });
  if (!link) throw wrongUsage(linkText.tooMuchForLink());

  // The link is all of the output, so that a script can take it.
  warnLines(qrLines(link, process.stderr.isTTY) ?? [linkText.tooMuchForQr()]);
  print([link]);
  if (isLocalHost(base.hostname)) warn(linkText.onlyHere());
}

function readBase(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw wrongUsage(linkText.badBase({ base: text }));
  url.hash = '';
  return url;
}

/** Typing it keeps it out of the shell's history. */
async function askSecret(): Promise<string | undefined> {
  if (isTerminal(STDIN)) warn(linkText.askSecret());
  const input = await openLineInput();
  try {
    return await input.read(() => true);
  } finally {
    input.close();
  }
}
