/**
 * Homework is a room in which each pupil has a room to themselves, and is its host. They are all
 * stored as one list of lines. A pupil's key is their code, so that the teacher can print it again.
 */
import { shuffled } from '../engine/deck.js';
import { seededRandom } from '../engine/random.js';
import { accept } from '../engine/result.js';
import { ownMarks } from '../match/marks.js';
import { isPupilCode } from './codes.js';
import { decide } from './decide.js';
import { type Command, fail, type HomeworkView, type Pupil } from './protocol.js';
import {
  edited,
  guestWith,
  type Homework,
  isRemoved,
  type Opening,
  openRoom,
  type Room,
  type TimedRequest,
  unchanged,
  type Verdict,
} from './room.js';

export interface HomeworkOpening extends Opening {
  readonly homework: Omit<Homework, 'pupils'> & { readonly pupils: readonly Pupil[] };
}

const then = (verdict: Verdict, next: (room: Room) => Verdict): Verdict =>
  verdict.ok ? next(verdict.value.room) : verdict;

/** A homework that was set for a named class takes nobody else, unless the teacher adds them. */
export function openHomework({ homework, ...opening }: HomeworkOpening): Verdict {
  const empty = { ...homework, pupils: {} };
  return homework.pupils.reduce(
    (last, pupil) => then(last, (room) => enrol(room, room.homework ?? empty, pupil)),
    unchanged({ ...openRoom(opening), homework: empty, locked: homework.pupils.length > 0 }),
  );
}

/** `decide`, for a room of either kind. */
export function decideIn(room: Room, request: TimedRequest): Verdict {
  const { homework } = room;
  if (!homework) return decide(room, request);
  // Nobody waits for anybody, so who is connected isn't stored.
  if (request.kind === 'time' || request.kind === 'leave') return unchanged(room);
  const { key } = request;
  const seat = guestWith(room, key)?.seat;
  if (key === room.hostKey || seat !== undefined) {
    if (request.kind === 'arrive') return unchanged(room);
    return seat === undefined
      ? byTeacher(room, homework, request)
      : byPupil(room, homework, seat, request);
  }
  const name = request.kind === 'arrive' && !room.locked && isPupilCode(key) && request.name;
  return typeof name === 'string' ? enrol(room, homework, { name, code: key }) : fail('no-pupil');
}

type Commanded = TimedRequest & { readonly command: Command; readonly kind: 'command' };

function byTeacher(room: Room, homework: Homework, request: Commanded): Verdict {
  const { command } = request;
  if (command.kind === 'enrol') return enrol(room, homework, command);
  return command.kind === 'rename' || command.kind === 'remove'
    ? decide(room, request)
    : fail('invalid');
}

function byPupil(room: Room, homework: Homework, seat: number, request: Commanded): Verdict {
  const own = homework.pupils[seat];
  if (!own) return fail('no-pupil');
  const isHosting = request.command.kind === 'next' || request.command.kind === 'skip';
  const verdict = decide(own.room, isHosting ? { ...request, key: room.hostKey } : request);
  if (!verdict.ok) return verdict;
  const { room: after, events } = verdict.value;
  const at = events.some(({ kind }) => kind === 'round-ended') ? request.at : own.at;
  const edit = {
    homework: { ...homework, pupils: { ...homework.pupils, [seat]: { room: after, at } } },
  };
  return after.version > own.room.version
    ? edited(room, edit, events)
    : accept({ room: { ...room, ...edit }, events });
}

function enrol(room: Room, homework: Homework, { name, code: key }: Pupil): Verdict {
  if (guestWith(room, key) || isRemoved(room, key)) return fail('no-pupil');
  const { version: seat, hostKey, locked } = room;
  const arrival = { kind: 'arrive', key, name, at: 0 } as const;
  const start = {
    kind: 'command',
    key: hostKey,
    id: '',
    command: { kind: 'next', round: 0 },
    at: 0,
  } as const;
  const cards = shuffled(room.cards, seededRandom(homework.setAt + seat));
  const seated = decide(openRoom({ settings: room.match.settings, cards, hostKey }), arrival);
  return then(decide({ ...room, locked: false }, arrival), (register) =>
    then(
      then(seated, (own) => decide(own, start)),
      (own) => {
        const pupils = { ...homework.pupils, [seat]: { room: own, at: null } };
        return unchanged({ ...register, locked, homework: { ...homework, pupils } });
      },
    ),
  );
}

export function homeworkFor(
  { homework, match, guests, cards }: Room,
  seat: number | null,
): HomeworkView | undefined {
  if (!homework) return undefined;
  const { due, setAt } = homework;
  const nameAt = (place: number) => match.seats.find(({ id }) => id === place)?.name ?? '';
  if (seat !== null) return { due, name: nameAt(seat) };
  const pupils = guests.map(({ key, seat: id }) => {
    const own = homework.pupils[id];
    return {
      id,
      name: nameAt(id),
      code: key,
      marks: ownMarks(own?.room.match.played ?? []),
      at: own?.at ?? null,
    };
  });
  return { due, report: { setAt, words: cards.map(({ text }) => text), pupils } };
}
