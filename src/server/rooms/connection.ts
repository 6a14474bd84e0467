/** One client's messages: metered, checked and answered, one at a time. */
import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { EnterSchema, fail, HomeworkSchema, PeekSchema, SendSchema } from '../../rooms/protocol.js';
import { giveWay } from './give-way.js';
import { create, setHomework } from './opening.js';
import type { Protocol } from './protocols.js';
import type { Answer, Services } from './services.js';
import { Visitor } from './visitor.js';
import type { Wire } from './wire.js';

export function serveConnection(
  socket: Socket,
  wire: Wire,
  protocol: Protocol,
  services: Services,
): void {
  const visitor = new Visitor(socket, wire, protocol, services);
  let queue = Promise.resolve();
  let queued = 0;

  function inProtocol(answer: Answer): object {
    if (!answer.ok) return protocol.refusal(answer.refusal, visitor.room?.match.settings);
    const { change, ...rest } = answer;
    const { member } = visitor;
    const update = member && change && protocol.update(change, member.seat, services.clock.now());
    return { ...rest, [protocol.updateName]: update };
  }

  function listen<Message>(
    event: string,
    schema: v.GenericSchema<unknown, Message>,
    handle: (message: Message) => Promise<Answer>,
  ): void {
    async function answerTo(message: unknown, isAllowed: Promise<boolean>): Promise<Answer> {
      // A client with many messages waiting gets one answer to a turn of the event loop.
      if (queued > 1) await giveWay();
      if (!(await isAllowed) || socket.disconnected) return fail('too-fast');
      const parsed = v.safeParse(schema, message, { abortEarly: true });
      return parsed.success ? handle(parsed.output) : fail('invalid');
    }

    socket.on(event, (message: unknown, reply: unknown) => {
      if (typeof reply !== 'function') return;
      const [{ isAllowed }, heardAt] = [wire, performance.now()];
      queued++;
      queue = queue.then(async () => {
        const answer = await answerTo(message, isAllowed).catch((error: unknown) => {
          services.onFailure(error);
          return fail('store-down');
        });
        queued--;
        reply(inProtocol(answer));
        const outcome = answer.ok ? 'ok' : answer.refusal.code;
        services.metrics?.countAnswer(event, outcome, performance.now() - heardAt);
      });
    });
  }

  listen('create', protocol.createSchema, (room) => create(room, wire.address, services));
  listen('peek', PeekSchema, ({ code }) => visitor.peek(code));
  listen('enter', EnterSchema, (arrival) => visitor.enter(arrival));
  listen('send', SendSchema, (sent) => visitor.send(sent));
  listen('results', v.unknown(), () => visitor.lastResults());
  if (protocol.hasHomework) {
    listen('set-homework', HomeworkSchema, (given) => setHomework(given, wire.address, services));
    listen('delete-homework', v.unknown(), () => visitor.deleteHomework());
  }
  socket.on('disconnect', () => {
    queue = queue.then(() => visitor.leave());
  });
}
