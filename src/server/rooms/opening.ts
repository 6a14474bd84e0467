/** Opening a room, and setting homework. */
import { createHash, randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { RULES } from '../../engine/rules.js';
import { checkSecret } from '../../engine/secret.js';
import { cleanText } from '../../engine/text.js';
import type { Card } from '../../match/actions.js';
import { lackDigits } from '../../match/dealers.js';
import { formatOf } from '../../match/formats.js';
import { CODE_LENGTHS, type Kind } from '../../rooms/codes.js';
import { type HomeworkOpening, openHomework } from '../../rooms/homework.js';
import { fail, MAX_TEXT_UNITS, type NewHomework, type NewRoom } from '../../rooms/protocol.js';
import type { Opening } from '../../rooms/room.js';
import { openingLine } from '../../rooms/stored.js';
import { log } from '../log.js';
import { inSlices } from './give-way.js';
import { MAX_STORED, NEW_ROOM_DELAY_MS, take } from './limits.js';
import { isOffensive } from './manners.js';
import type { Answer, Services } from './services.js';

/** With no vowels, a code spells nothing. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const REST_MS = 5;

export const keyOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url').slice(0, 22);

const newCode = (kind: Kind): string =>
  Array.from(
    { length: CODE_LENGTHS[kind] },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  ).join('');

/** Undefined unless there are some, and all can be played. */
async function cleanCards({ settings, cards }: NewRoom | NewHomework): Promise<Card[] | undefined> {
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

/** Whether the store has space. Half of it is kept for addresses that are within their allowance. */
async function hasSpace(
  kind: Kind,
  address: string,
  { store, limits }: Services,
): Promise<boolean> {
  const isModest = await take(limits.byAddress.rooms, address);
  if (!isModest) await setTimeout(NEW_ROOM_DELAY_MS);
  return (await store.count(kind)) < MAX_STORED[kind] / (isModest ? 1 : 2);
}

async function storeNew(
  kind: Kind,
  opening: Opening | HomeworkOpening,
  { store }: Services,
): Promise<Answer> {
  const line = openingLine(opening);
  for (;;) {
    const code = newCode(kind);
    if (isOffensive(code) || !(await store.append(code, 0, line))) continue;
    log('info', 'room-opened', {
      mode: opening.settings.format,
      rounds: opening.settings.rounds ?? 0,
    });
    return { ok: true, code };
  }
}

export async function create(room: NewRoom, address: string, services: Services): Promise<Answer> {
  if (!(await hasSpace('room', address, services))) return fail('server-full');
  const cards = formatOf(room).secretFrom === 'deck' ? await cleanCards(room) : [];
  if (!cards) return fail('bad-words');
  const settings = {
    ...room.settings,
    eachSetsOne: cards.length === 0 ? room.settings.eachSetsOne : undefined,
    noDigits: lackDigits(cards),
  };
  return storeNew('room', { settings, cards, hostKey: keyOf(room.token) }, services);
}

export async function setHomework(
  given: NewHomework,
  address: string,
  services: Services,
): Promise<Answer> {
  if (!(await hasSpace('homework', address, services))) return fail('server-full');
  const cards = await cleanCards(given);
  if (!cards) return fail('bad-words');
  const opening: HomeworkOpening = {
    settings: {
      ...given.settings,
      format: 'homework',
      rounds: cards.length,
      noDigits: lackDigits(cards),
    },
    cards,
    hostKey: keyOf(given.token),
    homework: { due: given.due, setAt: Date.now(), pupils: given.pupils },
  };
  const opened = openHomework(opening);
  return opened.ok ? storeNew('homework', opening, services) : opened;
}
