/** One client's messages: checked, limited and answered. */
import { createHash, randomInt } from 'node:crypto';
import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { identityOf } from '../../engine/text.js';
import { lackDigits } from '../../match/dealers.js';
import { formatOf } from '../../match/formats.js';
import { boardFor } from '../../match/set-up.js';
import {
  EnterSchema,
  fail,
  type NewRoom,
  type Refused,
  readCode,
  SendSchema,
} from '../../rooms/protocol.js';
import { guestWith, type RoomChange } from '../../rooms/room.js';
import { openingLine } from '../../rooms/stored.js';
import { log } from '../log.js';
import type { Member } from './audience.js';
import { addressOf, type limitsByAddress, MAX_ROOMS, socketLimits } from './limits.js';
import { isOffensive } from './manners.js';
import { GRACE_MS } from './presence.js';
import type { Protocol } from './protocols.js';
import type { Held, Registry } from './registry.js';
import type { Store } from './store.js';

export interface Services {
  readonly store: Store;
  readonly registry: Registry;
  readonly limitsOf: ReturnType<typeof limitsByAddress>;
  readonly behindProxy: boolean;
  onFailure(error: unknown): void;
}

/** With no vowels, a code spells nothing. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 6;

const keyOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url').slice(0, 22);

/** An answer before it is put into the client's protocol. */
type Answer = Refused | { readonly ok: true; readonly code?: string; readonly change?: RoomChange };

export function serveConnection(
  socket: Socket,
  protocol: Protocol,
  { store, registry, limitsOf, behindProxy, onFailure }: Services,
): void {
  const limits = socketLimits();
  const shared = () => limitsOf(addressOf(socket.handshake, behindProxy));
  let member: (Member & { held: Held; code: string }) | undefined;
  let queue = Promise.resolve();

  function inProtocol(answer: Answer): object {
    if (!answer.ok) {
      const room = member?.held.live.room;
      return protocol.refusal(
        answer.refusal,
        typeof room === 'object' ? room.match.settings : undefined,
      );
    }
    const { code, change } = answer;
    const update = member && change && protocol.update(change.room, member.seat, change.events);
    return { ok: true, code, [protocol.updateName]: update };
  }

  function listen<Message>(
    event: string,
    schema: v.GenericSchema<unknown, Message>,
    handle: (message: Message) => Promise<Answer>,
  ): void {
    socket.on(event, (message: unknown, reply: unknown) => {
      if (typeof reply !== 'function') return;
      if (!limits.messages.take()) return reply(inProtocol(fail('too-fast')));
      const parsed = v.safeParse(schema, message, { abortEarly: true });
      if (!parsed.success) return reply(inProtocol(fail('invalid')));
      queue = queue.then(async () => {
        const answer = await handle(parsed.output).catch((error: unknown) => {
          onFailure(error);
          return fail('store-down');
        });
        reply(inProtocol(answer));
      });
    });
  }

  async function create({ token, settings, cards }: NewRoom): Promise<Answer> {
    const isDealt = formatOf({ settings }).secretFrom === 'deck';
    if (isDealt && (cards.length === 0 || !cards.every((card) => boardFor(settings, card).ok)))
      return fail('bad-words');
    if (!shared().rooms.take() || (await store.countRooms()) >= MAX_ROOMS)
      return fail('server-full');
    const line = openingLine({
      settings: { ...settings, noDigits: lackDigits(cards) },
      cards: isDealt ? cards : [],
      hostKey: keyOf(token),
    });
    for (;;) {
      const code = Array.from(
        { length: CODE_LENGTH },
        () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
      ).join('');
      if (isOffensive(code) || !(await store.append(code, 0, line))) continue;
      log('info', 'room-opened', { mode: settings.format, rounds: settings.rounds });
      return { ok: true, code };
    }
  }

  async function enter({
    code: typed,
    token,
    name,
  }: v.InferOutput<typeof EnterSchema>): Promise<Answer> {
    leave();
    const code = readCode(typed);
    const held = await registry.hold(code);
    try {
      return await sit(held, code, keyOf(token), name);
    } finally {
      if (!member) registry.release(code);
    }
  }

  async function sit(
    held: Held,
    code: string,
    key: string,
    name: string | undefined,
  ): Promise<Answer> {
    const { room } = held.live;
    // Whoever has a seat gets back to it, however many wrong codes their neighbours have tried.
    const hasSeat = typeof room !== 'string' && (key === room.hostKey || guestWith(room, key));
    const tries = [limits.wrongCodes, shared().wrongCodes];
    if (!hasSeat && !tries.every((allowance) => allowance.hasSome())) return fail('wrong-codes');
    if (typeof room === 'string') {
      for (const allowance of tries) allowance.take();
      return fail(room);
    }
    if (!hasSeat && name && isOffensive(name) && !room.allowedNames.includes(identityOf(name)))
      return fail('rude-name');

    const verdict = await held.presence.arrive(key, hasSeat ? undefined : name);
    if (!verdict.ok) return verdict;
    const now = typeof held.live.room === 'string' ? verdict.value.room : held.live.room;
    member = { held, code, key, protocol, seat: guestWith(verdict.value.room, key)?.seat ?? null };
    held.audience.add(socket, member, now);
    return { ok: true, code, change: { room: now, events: [] } };
  }

  async function send({ id, command }: v.InferOutput<typeof SendSchema>): Promise<Answer> {
    if (!member) return fail('not-entered');
    if (command.kind === 'secret' && isOffensive(command.text)) return fail('rude-secret');
    const {
      held: { live, senders },
      key,
    } = member;
    senders.set(key + id, socket);
    const verdict = await live
      .submit({ kind: 'command', key, id, command })
      .finally(() => senders.delete(key + id));
    if (!verdict.ok) return verdict;
    const change = verdict.value;
    return change.room.removedKeys.includes(key) ? fail('removed') : { ok: true, change };
  }

  function leave(): void {
    if (!member) return;
    const { held, code, key } = member;
    member = undefined;
    held.audience.remove(socket);
    setTimeout(async () => {
      await held.presence.leave(key).catch(onFailure);
      registry.release(code);
    }, GRACE_MS).unref();
  }

  listen('create', protocol.createSchema, create);
  listen('enter', EnterSchema, enter);
  listen('send', SendSchema, send);
  socket.on('disconnect', () => {
    queue = queue.then(leave);
  });
}
