/** One client's messages: checked, limited and answered. */
import { createHash, randomInt } from 'node:crypto';
import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { RULES } from '../../engine/rules.js';
import { identityOf } from '../../engine/text.js';
import { explainRefusal } from '../../messages/refusals.js';
import { isRoom } from '../../play/rooms/events.js';
import {
  CreateSchema,
  EnterSchema,
  type NewRoom,
  type Reply,
  readCode,
  refuse,
  SendSchema,
} from '../../play/rooms/protocol.js';
import { roundFor } from '../../play/rooms/rounds.js';
import { log } from '../log.js';
import { seatFor } from './audience.js';
import { addressOf, type limitsByAddress, MAX_ROOMS, socketLimits } from './limits.js';
import { openingLine } from './live-room.js';
import { isOffensive } from './manners.js';
import { GRACE_MS } from './presence.js';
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

export function serveConnection(
  socket: Socket,
  { store, registry, limitsOf, behindProxy, onFailure }: Services,
): void {
  const limits = socketLimits();
  const shared = () => limitsOf(addressOf(socket.handshake, behindProxy));
  let seat: { held: Held; code: string; key: string } | undefined;
  let queue = Promise.resolve();

  function answer<Schema extends v.GenericSchema>(
    event: string,
    schema: Schema,
    handle: (message: v.InferOutput<Schema>) => Promise<Reply>,
  ): void {
    socket.on(event, (message: unknown, reply: unknown) => {
      if (typeof reply !== 'function') return;
      if (!limits.messages.take()) return reply(refuse('too-fast'));
      const parsed = v.safeParse(schema, message, { abortEarly: true });
      if (!parsed.success) return reply(refuse('invalid'));
      queue = queue.then(async () => {
        reply(
          await handle(parsed.output).catch((error: unknown) => {
            onFailure(error);
            return refuse('store-down');
          }),
        );
      });
    });
  }

  async function create({ token, rules, entries }: NewRoom): Promise<Reply> {
    const isDealt = rules.mode !== 'duel';
    if (isDealt && (entries.length === 0 || !entries.every(({ text }) => roundFor(rules, text).ok)))
      return refuse('bad-words');
    if (!shared().rooms.take() || (await store.countRooms()) >= MAX_ROOMS)
      return refuse('server-full');
    const line = openingLine({ rules, entries: isDealt ? entries : [], hostKey: keyOf(token) });
    for (;;) {
      const code = Array.from(
        { length: CODE_LENGTH },
        () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
      ).join('');
      if (isOffensive(code) || !(await store.append(code, 0, line))) continue;
      log('info', 'room-opened', { mode: rules.mode, rounds: rules.rounds });
      return { ok: true, code };
    }
  }

  async function enter({
    code: typed,
    token,
    name,
  }: v.InferOutput<typeof EnterSchema>): Promise<Reply> {
    leave();
    const code = readCode(typed);
    const held = await registry.hold(code);
    try {
      return await sit(held, code, keyOf(token), name);
    } finally {
      if (!seat) registry.release(code);
    }
  }

  async function sit(
    held: Held,
    code: string,
    key: string,
    name: string | undefined,
  ): Promise<Reply> {
    const { room } = held.live;
    // Whoever has a seat gets back to it, however many wrong codes their neighbours have tried.
    const hasSeat =
      typeof room !== 'string' &&
      (key === room.hostKey || room.players.some((player) => player.key === key));
    const tries = [limits.wrongCodes, shared().wrongCodes];
    if (!hasSeat && !tries.every((allowance) => allowance.hasSome())) return refuse('wrong-codes');
    if (typeof room === 'string') {
      for (const allowance of tries) allowance.take();
      return refuse(room);
    }
    if (!hasSeat && name && isOffensive(name) && !room.allowedNames.includes(identityOf(name)))
      return refuse('rude-name');

    const verdict = await held.presence.arrive(key, hasSeat ? undefined : name);
    if (!isRoom(verdict)) return refuse(typeof verdict === 'string' ? verdict : 'invalid');
    const now = typeof held.live.room === 'string' ? verdict : held.live.room;
    seat = { held, code, key };
    held.audience.add(socket, key, now);
    return { ok: true, code, seat: seatFor(now, key) };
  }

  async function send({ id, command }: v.InferOutput<typeof SendSchema>): Promise<Reply> {
    if (!seat) return refuse('not-entered');
    if (command.kind === 'secret' && isOffensive(command.text)) return refuse('rude-secret');
    const {
      held: { live, senders },
      key,
    } = seat;
    senders.set(key + id, socket);
    const verdict = await live
      .submit({ kind: 'command', key, id, command })
      .finally(() => senders.delete(key + id));
    if (isRoom(verdict))
      return verdict.removedKeys.includes(key)
        ? refuse('removed')
        : { ok: true, seat: seatFor(verdict, key) };
    if (typeof verdict === 'string') return refuse(verdict);
    const rules =
      typeof live.room === 'string' || live.room.rules.mode === 'duel'
        ? RULES.duel
        : RULES[live.room.rules.game];
    return refuse('refused', explainRefusal(verdict, rules));
  }

  function leave(): void {
    if (!seat) return;
    const { held, code, key } = seat;
    seat = undefined;
    held.audience.remove(socket);
    setTimeout(async () => {
      await held.presence.leave(key).catch(onFailure);
      registry.release(code);
    }, GRACE_MS).unref();
  }

  answer('create', CreateSchema, create);
  answer('enter', EnterSchema, enter);
  answer('send', SendSchema, send);
  socket.on('disconnect', () => {
    queue = queue.then(leave);
  });
}
