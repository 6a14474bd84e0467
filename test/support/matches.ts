import { queueDealer } from '../../src/match/dealers.js';
import { LocalTable } from '../../src/match/local-table.js';
import { startMatch } from '../../src/match/step.js';
import { TableController } from '../../src/present/controller.js';
import { explainRefusal } from '../../src/present/refusals.js';
import { accepted } from './rounds.js';

const SILENT = { hint: async () => null, dodge: async () => null };

/** A match on one device that deals these secrets in order, and the controller that a screen gets. */
export async function playLocally(settings, secrets, { names = [], opponent = SILENT } = {}) {
  const whole = { format: 'solo', game: 'solo', lang: 'en', rounds: secrets.length, ...settings };
  const match = accepted(startMatch(whole, names));
  const dealer = queueDealer(secrets.map((text) => ({ text })));
  const table = new LocalTable(
    { match, events: [] },
    { dealer, opponent, now: () => 0, onStep() {} },
  );
  await table.wake();
  return new TableController(table, opponent, explainRefusal);
}

export async function answer(controller, ...texts) {
  for (const text of texts) await controller.input({ kind: 'answer', text });
  return controller.screen;
}
