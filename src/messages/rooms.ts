/** What is said in and about rooms. */
import { counted, listed } from './plural.js';

export const ROOM_FAULTS = {
  offline: 'The server did not answer. Check the connection and try again.',
  protocol: 'This page and the server are different versions of Hangman. Reload, or update.',
  invalid: 'The server could not understand that message.',
  'too-big': 'That list is too large for a room. Shorten it or its clues.',
  'too-fast': 'That was too fast. Wait a moment.',
  'store-down': 'The server can’t save just now, so nothing counts until it can. Trying again…',
  'no-room': 'There is no room with that code. Check it and try again.',
  'wrong-codes': 'Too many wrong codes. Wait a minute, then try again.',
  'server-full': 'No more rooms can be opened just now. Try again later.',
  'room-full': 'This room is full.',
  'room-worn-out': 'This room has been played in too much. Please open a new one.',
  'newer-room': 'This room was made by a newer version of Hangman.',
  locked: 'The host has locked this room.',
  removed: 'The host has removed you from this room.',
  'no-seat': 'Choose a nickname to join.',
  'not-entered': 'Join a room first.',
  'bad-name': 'A nickname needs 1 to 20 characters.',
  'name-taken': 'Someone here has that nickname. Choose another.',
  'rude-name':
    'Please choose another nickname. If that is your real name, ask the host to allow it.',
  'rude-secret': 'Please choose another secret.',
  'bad-words': 'A room needs words, and each must have something to guess.',
  'host-only': 'Only the host can do that.',
  'not-your-turn': 'It is not your turn.',
  'too-few': 'Wait for more players to join.',
  refused: 'That guess was not taken.',
};

/** Only the end of a turn is counted down, so that a child who is thinking isn't hurried. */
export const TURN_WARNING_MS = 20_000;

export const ROOM_TEXT = {
  title: 'Rooms',
  room: (code: string) => `Room ${code}`,
  code: 'Room code',
  join: 'Join',
  nickname: 'Your nickname',
  backTo: (code: string) => `Back to room ${code}`,
  connecting: (waiting: number) =>
    `Connecting… Your seat is being kept${waiting > 0 ? `, with ${counted(waiting, 'move')} to send` : ''}.`,
  newPlayer: 'New player',
  someone: 'Someone',
  waiting: {
    lobby: 'You are in! Waiting for the host to start.',
    result: 'Waiting for the host.',
    finished: 'That was the last round.',
  },
  setting: (name: string) => `${name} is choosing a secret.`,
  turn: (name: string) => `It is ${name}’s turn.`,
  nobodyHere: 'Waiting for a player to come back.',
  solvedIt: 'You solved it! Waiting for the others.',
  outOfMisses: 'No misses left. Waiting for the others.',
  roundOver: 'The round is over.',
  timeUp: 'Time is up!',
  solved: 'Solved!',
  notSolved: 'No misses left.',
  stumped: 'You stumped them!',
  stumpedBy: (name: string) => `${name} stumped them!`,
  winners(names: readonly string[], players: number): string {
    if (names.length === 0) return 'Those were hard!';
    if (names.length > 3 || (names.length === players && players > 1))
      return 'It is a tie. Well played!';
    return `${listed(names, 'and')} ${names.length === 1 ? 'wins' : 'win'}!`;
  },
  solvedTogether: (words: number) => `Together you solved ${words}!`,
  notNow: 'There is nothing for you to guess just now.',
  turnEnds: (ms: number | null) =>
    ms !== null && ms <= TURN_WARNING_MS ? `The turn passes on in ${Math.ceil(ms / 1000)} s.` : '',
  yourSecret: 'Your turn to set the secret. Type a word or phrase.',
  setIt: 'Set the secret',
  timeLeft: (ms: number) =>
    `${Math.floor(Math.ceil(ms / 1000) / 60)}:${String(Math.ceil(ms / 1000) % 60).padStart(2, '0')}`,
  timer: 'Time left',
  standings: 'Leaderboard',
  away: 'away',
  tally: (
    { solved, misses, score }: { solved: number; misses: number; score: number },
    isDuel: boolean,
  ) =>
    `${solved} ${isDuel ? 'won' : 'solved'}, ${counted(misses, 'miss', 'misses')}${score > 0 ? `, ${score} points` : ''}`,
  out: 'out',
  yourTurn: 'Your turn!',
  place: (rank: number, players: number) => `You are in place ${rank} of ${players}.`,
  notALink: (link: string) => `"${link}" is not a room's link, which ends like #/room/BCDFGH.`,
  commands: 'Press Enter after each guess. You can also type solve, clue, hint, help or quit.',
  noHints: 'The host has not allowed hints.',
  unavailable: (cause: string) => `Rooms are off, because their store can't be opened (${cause}).`,
  badRedis: '--redis must be an address that starts with redis:// or rediss://.',
  noRedis: (cause: string) => `Can't reach Redis (${cause}).`,
};

export const HOST_TEXT = {
  host: 'Host a room',
  backTo: (code: string) => `Back to your room ${code}`,
  mode: 'Way to play',
  modes: { race: 'Race', together: 'Together', duel: 'Duel' },
  modeDetails: {
    race: 'The same secret, and a board each. Fewer misses ranks first.',
    together: 'One board, taking turns.',
    duel: 'Players take turns to set the secret for the others.',
  },
  ownList: (title: string) => `My list: ${title}`,
  makeList: 'Make a list of your own',
  rounds: 'Rounds',
  allWords: (words: number) => (words === 1 ? '1' : `All ${words}`),
  summary: (mode: string, title: string | undefined, rounds: number) =>
    [mode, title, counted(rounds, 'round')].filter(Boolean).join(' · '),
  seconds: 'Time for each round',
  noLimit: 'No limit',
  limit: (seconds: number) =>
    seconds < 60 ? `${seconds} seconds` : counted(seconds / 60, 'minute'),
  spacesAllowed: 'Spaces in each guess',
  hints: 'Allow hints',
  open: 'Open the room',
  joinAt: (address: string) => `Scan the code, or go to ${address} and choose Rooms.`,
  joinLate: (address: string, code: string) => `To join: ${address} · Rooms · ${code}`,
  players: (count: number) => counted(count, 'player'),
  start: 'Start',
  next: 'Next round',
  seeResults: 'See the results',
  finish: 'Finish now',
  confirmFinish: 'Finish the match now, and see the results?',
  showClue: 'Show the clue',
  racing: (players: readonly { status: string | null }[]) =>
    `${players.filter(({ status }) => status !== 'playing').length} of ${players.length} have finished.`,
  skip: 'Skip',
  rematch: 'Rematch',
  lock: 'Lock the room',
  manage: 'Manage players',
  howToRename: 'To rename a player, change the name and press Enter.',
  confirmRemove: (name: string) =>
    `Remove ${name}? Their results go too, and they can’t rejoin from that browser.`,
  rename: (name: string) => `Rename ${name}`,
  remove: (name: string) => `Remove ${name}`,
  allowLabel: 'Let a refused name through',
  allow: 'Allow',
  allowed: 'That name can join now.',
  hardest: 'Hardest words',
  hardness: (solved: number, players: number, misses: number) =>
    `${solved} of ${players} solved it, with ${counted(misses, 'miss', 'misses')} in all`,
  download: 'Download results',
  downloadLast: 'Download the last results',
  results: {
    solved: 'solved',
    lost: 'out of misses',
    unfinished: 'unfinished',
    absent: 'no guess made',
    stumped: 'set it, and won',
    set: 'set it',
  },
  columns: ['Name', 'Place', 'Round', 'Word', 'Result', 'Misses', 'Seconds', 'Score'],
};
