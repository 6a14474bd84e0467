/** Figures for Prometheus. Their labels come from fixed lists, so none can hold a name or a secret. */
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';

interface Readings {
  readonly connections: number;
  readonly rooms: number;
  readonly isHealthy: boolean;
}

export function startMetrics() {
  collectDefaultMetrics();
  const gauge = (name: string, help: string) => new Gauge({ name: `hangman_${name}`, help });
  const connections = gauge('connections', 'Open connections.');
  const rooms = gauge('rooms_in_memory', 'Rooms that this process holds.');
  const storeUp = gauge('store_up', '1 while the store takes writes and is not damaged.');
  const answers = new Counter({
    name: 'hangman_messages_total',
    help: 'Messages answered, by their kind and their outcome.',
    labelNames: ['message', 'outcome'],
  });
  const waits = new Histogram({
    name: 'hangman_answer_seconds',
    help: 'The time from a message to its answer.',
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
  });
  const drops = new Counter({
    name: 'hangman_dropped_connections_total',
    help: 'Connections dropped for flooding, or for leaving messages unread.',
    labelNames: ['why'],
  });

  return {
    countAnswer(message: string, outcome: string, ms: number): void {
      answers.inc({ message, outcome });
      waits.observe(ms / 1000);
    },
    countDrop: (why: string): void => drops.inc({ why }),
    async response(readings: Readings): Promise<Response> {
      connections.set(readings.connections);
      rooms.set(readings.rooms);
      storeUp.set(Number(readings.isHealthy));
      return new Response(await register.metrics(), {
        headers: { 'Content-Type': register.contentType },
      });
    },
  };
}

export type Metrics = ReturnType<typeof startMetrics>;
