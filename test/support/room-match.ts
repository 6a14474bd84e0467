import Papa from 'papaparse';
import { standingsOf } from '../../src/match/results.js';
import { eventsFor, viewFor } from '../../src/match/view.js';
import { TableController } from '../../src/present/controller.js';
import { hardestWords, resultsCsv } from '../../src/present/results.js';
import { explainInRoom } from '../../src/present/room.js';
import { decide } from '../../src/rooms/decide.js';
import { guestWith, openRoom } from '../../src/rooms/room.js';
import { accepted } from './rounds.js';

const SETTINGS = {
  format: 'race',
  game: 'solo',
  lang: 'en',
  spacesAllowed: 3,
  rounds: 3,
  misses: 2,
  hints: false,
};

/** A room with Ann, Bo and Cy, whose first round has begun. Each one's key is their name. */
export function match(settings = {}, words = ['cat', 'dog', 'owl']) {
  const cards = words.map((text) => ({ text }));
  const it = {
    room: openRoom({ settings: { ...SETTINGS, ...settings }, cards, hostKey: 'host' }),
    events: [],
    now: 1,
    happen: (request) => Object.assign(it, accepted(decide(it.room, { ...request, at: it.now++ }))),
    join: (name) => it.happen({ kind: 'arrive', key: name, name }),
    send: (key, kind, fields) =>
      it.happen({
        kind: 'command',
        key,
        id: '',
        command: { kind, round: it.room.match.roundId, ...fields },
      }),
    guess(key, letters) {
      for (const text of letters) it.send(key, 'guess', { text });
    },
    idOf: (name) => guestWith(it.room, name)?.seat ?? null,
    view: (name) => viewFor(it.room.match, it.idOf(name), it.now),
    standings: () => standingsOf(it.room.match),
    controller(name, refusal = null) {
      const events = eventsFor(it.room.match, it.events, it.idOf(name));
      const state = { view: it.view(name), standings: it.standings(), events, refusal, news: 1 };
      return new TableController({ isLocal: false, state }, {}, explainInRoom);
    },
    screen: (name) => it.controller(name).screen,
    hardest: () => hardestWords(it.view('host').results, it.standings()),
    /** The named columns of the host's download. */
    csv(...columns) {
      const text = resultsCsv(it.view('host').results, it.screen('host').standings);
      const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
      return data.map((row) => columns.map((column) => row[column]).join());
    },
  };
  for (const name of ['Ann', 'Bo', 'Cy']) it.join(name);
  it.send('host', 'next');
  return it;
}
