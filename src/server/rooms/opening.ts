/** Opening a room. */
import { createHash, randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { RULES } from '../../engine/rules.js';
import { checkSecret } from '../../engine/secret.js';
import { cleanText } from '../../engine/text.js';
import type { Card } from '../../match/actions.js';
import { lackDigits } from '../../match/dealers.js';
import { formatOf } from '../../match/formats.js';
import { fail, MAX_TEXT_UNITS, type NewRoom } from '../../rooms/protocol.js';
import { openingLine } from '../../rooms/stored.js';
import { log } from '../log.js';
import { inSlices } from './give-way.js';
import { MAX_ROOMS, NEW_ROOM_DELAY_MS, take } from './limits.js';
import { isOffensive } from './manners.js';
import type { Answer, Services } from './services.js';

/** With no vowels, a code spells nothing. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 6;
const REST_MS = 5;

export const keyOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url').slice(0, 22);

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

/** Undefined unless there are some, and all can be played. */
async function cleanCards({ settings, cards }: NewRoom): Promise<Card[] | undefined> {
  if (cards.length === 0 || cards.some(({ text }) => text.length > MAX_TEXT_UNITS))
    return undefined;
  const playable: Card[] = [];
  function check({ text, clue }: Card): void {
    const card = { text: cleanText(text), clue: clue && cleanText(clue) };
    if (checkSecret(card.text, RULES[settings.game]).ok) playable.push(card);
  }
  // Only an unusual list needs many slices, so it can afford a rest between them.
  await inSlices(cards, check, () => setTimeout(REST_MS));
  return playable.length === cards.length ? playable : undefined;
}

export async function create(
  room: NewRoom,
  address: string,
  { store, limits }: Services,
): Promise<Answer> {
  const { token, settings } = room;
  const isModest = await take(limits.byAddress.rooms, address);
  if (!isModest) await setTimeout(NEW_ROOM_DELAY_MS);
  // Half of the store is kept for addresses that are within their allowance.
  if ((await store.countRooms()) >= (isModest ? MAX_ROOMS : MAX_ROOMS / 2))
    return fail('server-full');
  const cards = formatOf(room).secretFrom === 'deck' ? await cleanCards(room) : [];
  if (!cards) return fail('bad-words');
  const line = openingLine({
    settings: {
      ...settings,
      eachSetsOne: cards.length === 0 ? settings.eachSetsOne : undefined,
      noDigits: lackDigits(cards),
    },
    cards,
    hostKey: keyOf(token),
  });
  for (;;) {
    const code = newCode();
    if (isOffensive(code) || !(await store.append(code, 0, line))) continue;
    log('info', 'room-opened', { mode: settings.format, rounds: settings.rounds });
    return { ok: true, code };
  }
}
