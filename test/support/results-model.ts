// "Results" in docs/rules.md, and the rooms' turns, written again with none of the game's code.
const [TURN_MS, SETTER_MS] = [60_000, 30_000];

const newBoard = () => ({ found: new Set(), checked: new Set(), misses: 0 });

export class Model {
  players = [];
  /** For each round that has ended, each player's outcome by their name. */
  rounds = [];
  round = null;
  setter = null;
  opener = null;
  /** The time for which the server has been up. */
  now = 0;

  constructor(settings) {
    Object.assign(this, settings);
  }

  get seated() {
    return this.players.filter(({ isRemoved }) => !isRemoved);
  }

  get isPlaying() {
    return this.round?.secret !== undefined;
  }

  after(player, except = null) {
    const here = this.seated.filter((each) => each.isHere && each !== except);
    const place = this.players.indexOf(player);
    return here.find((each) => this.players.indexOf(each) > place) ?? here[0] ?? null;
  }

  /** When the round's time, a turn's or the wait for a setter next runs out. */
  get due() {
    const { round } = this;
    if (!round) return Infinity;
    if (!this.isPlaying)
      return this.setter?.isHere === false ? round.waitFrom + SETTER_MS : Infinity;
    return Math.min(round.start + (this.seconds ?? Infinity) * 1000, this.turnDue);
  }

  get turnDue() {
    const { turn, waitFrom } = this.round;
    return turn && this.after(turn, this.setter) !== turn ? waitFrom + TURN_MS : Infinity;
  }

  timeOut() {
    if (!this.isPlaying) this.setter = this.after(this.setter);
    else if (this.now >= this.round.start + (this.seconds ?? Infinity) * 1000) this.end();
    else this.change(this.round.turn, { isHere: false });
  }

  /** Someone comes, goes or is removed. */
  change(player, how) {
    const { round } = this;
    const hadClock = round && (this.isPlaying ? this.turnDue : this.due) < Infinity;
    if (!this.players.includes(player)) this.players.push(player);
    Object.assign(player, how);
    if (!round) return;
    if (!hadClock) round.waitFrom = this.now;
    if (!this.isPlaying) {
      if (!this.setter || this.setter.isRemoved) this.setter = this.after(this.setter);
    } else if (this.format === 'race') this.endIfAllDone();
    else if (!round.turn?.isHere || round.turn.isRemoved) this.pass();
  }

  begin(secret) {
    this.round = { parts: new Map(), shared: newBoard() };
    if (this.format === 'duel') this.setter = this.after(this.setter);
    else this.set(secret);
  }

  set(secret) {
    if (this.format !== 'race') this.opener = this.after(this.opener, this.setter);
    Object.assign(this.round, { secret, start: this.now, waitFrom: this.now, turn: this.opener });
  }

  pass() {
    this.round.turn = this.after(this.round.turn, this.setter);
    this.round.waitFrom = this.now;
  }

  partOf(player) {
    const { parts, shared } = this.round;
    if (!parts.has(player))
      parts.set(player, { misses: 0, board: this.format === 'race' ? newBoard() : shared });
    return parts.get(player);
  }

  mayPlay(player) {
    if (!this.isPlaying || player.isRemoved) return false;
    return this.format === 'race'
      ? this.partOf(player).end === undefined
      : this.round.turn === player;
  }

  hint(player) {
    if (this.mayPlay(player)) this.partOf(player).hinted = true;
  }

  guess(player, letter, spaces) {
    if (!this.mayPlay(player)) return;
    const { board } = this.partOf(player);
    const checked = this.game === 'spaces' ? spaces : [...this.round.secret].map((_, at) => at);
    const found = checked.filter((space) => this.round.secret[space] === letter);
    const isRepeat = checked.every((space) => board.checked.has(letter + space));
    if (isRepeat && (found.length > 0 || this.game !== 'spaces')) return;
    for (const space of checked) board.checked.add(letter + space);
    this.play(player, found);
  }

  solve(player, answer) {
    if (this.mayPlay(player))
      this.play(player, answer === this.round.secret ? [...answer].map((_, at) => at) : []);
  }

  play(player, found) {
    const part = this.partOf(player);
    const { board } = part;
    part.hasGuessed = true;
    for (const space of found) board.found.add(space);
    if (found.length === 0) for (const each of [part, board]) each.misses++;
    if (board.found.size === this.round.secret.length) board.finisher = player;
    const isOver = board.finisher || board.misses === this.misses;
    this.round.waitFrom = this.now;
    if (this.format === 'race') {
      if (isOver) part.end = this.now;
      this.endIfAllDone();
    } else if (isOver) this.end();
    else if (found.length === 0) this.pass();
  }

  endIfAllDone() {
    const { seated } = this;
    if (seated.length > 0 && seated.every((each) => this.partOf(each).end !== undefined))
      this.end();
  }

  end() {
    this.rounds.push(new Map(this.seated.map((player) => [player.name, this.outcomeOf(player)])));
    this.round = null;
  }

  outcomeOf(player) {
    const {
      board,
      misses,
      hasGuessed = false,
      hinted = false,
      end = this.now,
    } = this.partOf(player);
    const solved =
      hasGuessed && (this.format === 'together' ? !!board.finisher : board.finisher === player);
    const isSetter = player === this.setter;
    const onBoard = [...this.round.parts.values()].filter((part) => part.board === board);
    const points = ((this.misses - board.misses) * 10) / this.spacesAllowed;
    return {
      credited: Number(hasGuessed || isSetter),
      won: Number(solved || (isSetter && board.misses === this.misses)),
      misses,
      ms: Math.min(end - this.round.start, (this.seconds ?? Infinity) * 1000),
      score: solved && this.game === 'spaces' ? points : 0,
      hinted: Number(solved ? onBoard.some((part) => part.hinted) : hinted),
    };
  }

  /** By name. */
  standings() {
    const rows = this.seated.map(({ name }) => {
      const total = { name, credited: 0, won: 0, misses: 0, ms: 0, score: 0, hinted: 0 };
      for (const round of this.rounds)
        for (const [field, value] of Object.entries(round.get(name) ?? {})) total[field] += value;
      return total;
    });
    const merit = ({ score, won, credited, misses, ms }) => {
      if (this.format === 'together') return [];
      if (this.game === 'spaces') return [score];
      return [won, Number(this.format !== 'race' || credited > 0), -misses, -ms];
    };
    const beats = (a, b) =>
      merit(a)
        .map((value, place) => value - merit(b)[place])
        .find(Boolean) > 0;
    return rows.map((row) => ({
      ...row,
      rank: 1 + rows.filter((each) => beats(each, row)).length,
    }));
  }
}
