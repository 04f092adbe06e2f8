import { explain, t } from '../../i18n/language.svelte';
import type {
  Lineup,
  Occupant,
  PlayerId,
  Prompt,
  Reason,
  Request,
  RoomInfo,
  Seat,
  TableEvent,
  Turns,
  Update,
  View,
} from '../../protocol';
import type { Answer } from '../../shared/net/connection';
import { notice } from '../../shared/ui/notice.svelte';
import { orderOf, type Order } from '../rules/order';
import { ChatLog, shownName } from './chat-log.svelte';
import { HandLog } from './hand-log.svelte';

type Hint = Extract<Answer, { type: 'ack' }>;
type Watcher = (events: TableEvent[]) => void;

/** A room's state as the server last sent it, and methods that send commands to it. */
export class Room {
  readonly id: string;
  readonly me: PlayerId;
  readonly chat = new ChatLog();
  readonly log = new HandLog();
  /** Opens a new socket. Its `hello` is how the room learns of a new name. */
  reconnect = () => {};
  /** Sends a command, and leaves any refusal to the caller. */
  readonly ask: (command: Request) => Promise<Answer>;
  view: View;
  info: RoomInfo;
  prompt = $state.raw<Prompt | null>(null);
  /** The latest hint that came with a reason, and the turn that it is for. */
  hinted = $state.raw<{ turn: number | undefined; advice: string; reason: Reason } | null>(null);
  /** When the running clock ends, by `performance.now()`. */
  deadline = $state<number | null>(null);
  /** When a request to take back runs out, by the same clock. */
  takeBackDeadline = $state(0);
  /** When the last event other than chat arrived, by the same clock. */
  lastEventAt = $state(performance.now());
  /** Whether the latest update is the one that this page's own command brought about. */
  lastChangeWasMine = false;
  #ownSeq: number | null = null;
  #infoAt = $state(performance.now());
  #watchers: Watcher[] = [];
  #pending: { text: string; answer: Promise<Answer> } | null = null;

  constructor(id: string, me: PlayerId, first: Update & { room: RoomInfo }, ask: Room['ask']) {
    this.id = id;
    this.me = me;
    this.ask = ask;
    this.view = $state.raw(first.view);
    this.info = $state.raw(first.room);
    this.apply(first);
    this.chat.markRead();
  }

  get isHost(): boolean {
    return this.info.host === this.me;
  }

  get inMatch(): boolean {
    return this.view.phase !== 'lobby' && this.view.phase !== 'finished';
  }

  get isBetweenHands(): boolean {
    return !this.inMatch || this.view.phase === 'scored';
  }

  /** Who played the hand or match that is over. The seats and rules in `info` may have changed since. */
  get lineup(): Lineup | undefined {
    return this.view.phase === 'scored' || this.view.phase === 'finished' ? this.info.lineup : undefined;
  }

  /** The game and rules of the current match, or of the one that has just ended. */
  get match(): Pick<RoomInfo, 'game' | 'rules'> {
    return this.lineup ?? this.info;
  }

  get handName(): string {
    return t.result.handNo(this.view.hand_no, this.info.duplicate?.hands);
  }

  /** Whether I may see the finished hands. In a duplicate room, a player must first finish them all. */
  get showsRecords(): boolean {
    return !this.info.duplicate || !this.inMatch || this.view.seat === null;
  }

  get order(): Order {
    return orderOf(this.view, this.match.rules);
  }

  /** The seat whose take-back I am being asked to allow. */
  get takeBackAsker(): Seat | undefined {
    const { seat, take_back } = this.view;
    return seat !== null && take_back?.waiting_for.includes(seat) ? take_back.seat : undefined;
  }

  /** The seat that I have in the hand on the table, or had when it ended. */
  get playedSeat(): Seat | null {
    const seat = this.lineup?.seats.findIndex(({ player }) => player === this.me) ?? this.view.seat;
    return seat === -1 ? null : seat;
  }

  /** Everyone who has a seat, or is watching. */
  get people(): Occupant[] {
    return [...this.info.seats.flatMap((occupant) => occupant ?? []), ...this.info.spectators];
  }

  /** The people and bots among them. */
  get present(): Occupant[] {
    return this.people.filter(({ kind }) => kind !== 'ai');
  }

  /** My arrangement to take turns in a seat, or the request for one that I made or must answer. */
  get turns(): Turns | undefined {
    return this.info.turns?.find(({ seated, waiting }) => seated === this.me || waiting === this.me);
  }

  /** Undefined if the host is away and has no seat. */
  get host(): Occupant | undefined {
    return this.person(this.info.host);
  }

  /** Whether the AI is playing my seat (托管). */
  get auto(): boolean {
    return this.view.seat !== null && this.info.seats[this.view.seat]?.auto === true;
  }

  get hostName(): string {
    return this.host?.name ?? t.room.host;
  }

  /** Undefined while they have no seat and aren't connected. */
  person(id: PlayerId | null | undefined): Occupant | undefined {
    return this.people.find(({ player }) => player === id);
  }

  /** The names of the spectators who are here and see the cards of `seat`. */
  watchersOf(seat: Seat): string[] {
    const watches = this.info.watches?.filter((watch) => watch.agreed && watch.seat === seat) ?? [];
    return watches.flatMap(({ watcher }) => this.person(watcher)?.name ?? []);
  }

  seatName(seat: Seat): string {
    return seatName(seat, this.info.seats.length);
  }

  nameAt(seat: Seat): string {
    return nameOf(this.info.seats, seat);
  }

  /** Who plays `seat` in the hand on the table, or did when it ended. */
  playedBy(seat: Seat): string {
    return nameOf((this.lineup ?? this.info).seats, seat);
  }

  /** The seats that the host may give away: free ones, the AI's, and those of absent players. */
  get givableSeats(): Seat[] {
    return this.info.seats.flatMap((holder, seat) => (holder?.connected && holder.kind !== 'ai' ? [] : [seat]));
  }

  /** The first spectator who is asking for a seat, if there is one to give. */
  get asker(): Occupant | undefined {
    const first = this.givableSeats.length ? this.info.seat_requests?.[0] : undefined;
    return this.info.spectators.find(({ player }) => player === first);
  }

  /** When the AI may take over for an absent player, or their seat be given away. Null for a player who is here. */
  autoplayAllowedAt({ cover_in_ms }: Occupant): number | null {
    return cover_in_ms === undefined ? null : this.#infoAt + cover_in_ms;
  }

  /** Sends a command, and shows any refusal. The same command isn't sent again while it is pending. */
  async act(command: Request): Promise<Answer> {
    const text = JSON.stringify(command);
    if (this.#pending?.text === text && command.type !== 'chat') return this.#pending.answer;
    const pending = (this.#pending = { text, answer: this.ask(command) });
    const answer = await pending.answer;
    if (answer.type === 'ack') this.#ownSeq = answer.seq;
    if (this.#pending === pending) this.#pending = null;
    if (answer.type === 'error' && answer.code !== 'closed') notice.show(explain(answer));
    return answer;
  }

  /**
   * The AI's answer to my prompt. Undefined if it was refused, or the prompt has changed meanwhile.
   * Its reason is shown, after what `adviceOf` says of an answer that the table can't show.
   */
  async hint(adviceOf?: (hint: Hint) => string): Promise<Hint | undefined> {
    const turn = this.prompt?.turn;
    const answer = await this.act({ type: 'hint' });
    if (answer.type !== 'ack' || this.prompt?.turn !== turn) return undefined;
    const advice = adviceOf?.(answer) ?? '';
    if (answer.reason) this.hinted = { turn, advice, reason: answer.reason };
    else if (advice) notice.show(advice);
    return answer;
  }

  /** Calls `watcher` with each later update's events, after its view is applied. Returns a function that stops this. */
  watch(watcher: Watcher): () => void {
    this.#watchers.push(watcher);
    return () => (this.#watchers = this.#watchers.filter((other) => other !== watcher));
  }

  apply({ seq, view, room, prompt, clock_ms, events }: Update) {
    this.lastChangeWasMine = seq === this.#ownSeq;
    this.view = view;
    this.prompt = prompt ?? null;
    this.deadline = clock_ms === undefined ? null : performance.now() + clock_ms;
    this.takeBackDeadline = performance.now() + (view.take_back?.ms_left ?? 0);
    if (room) {
      this.info = room;
      this.#infoAt = performance.now();
    }
    if (room?.deleted) this.chat.eraseNames(room.deleted);
    for (const event of events) {
      if (event.type === 'chat') this.chat.add(event, event.player === this.me);
      else this.lastEventAt = performance.now();
      this.log.add(event);
    }
    // A tryout starts with all that led to its position, and that is no news.
    const start = this.info.tryout && events.find(({ type }) => type === 'hand_started');
    for (const watcher of this.#watchers) watcher(start ? [start] : events);
  }
}

/** A table of four names its seats by the winds, and any other by number. */
export const seatName = (seat: Seat, seats: number, words = t.room) =>
  (seats === words.seats.length && words.seats[seat]) || words.numberedSeat(seat + 1);

/** The server names the AI in English, so its name is made here. */
function nameOf(seats: (Occupant | null)[], seat: Seat): string {
  const occupant = seats[seat];
  const place = seatName(seat, seats.length);
  if (!occupant) return place;
  return occupant.kind === 'ai' ? t.room.aiName(place) : shownName(occupant.name);
}
