import { explain, t } from '../i18n/language.svelte';
import type { Answer } from '../net/connection';
import type { Occupant, PlayerId, Prompt, Request, RoomInfo, Seat, TableEvent, Update, View } from '../protocol';
import { notice } from '../ui/notice.svelte';
import { ChatLog } from './chat-log.svelte';
import { HandLog } from './hand-log.svelte';

type Watcher = (events: TableEvent[]) => void;

/** A room as the server last told it, and the way to act in it. */
export class Room {
  readonly id: string;
  readonly me: PlayerId;
  readonly chat = new ChatLog();
  readonly log = new HandLog();
  /** Says `hello` again, which is how the room learns of a new name. */
  reintroduce = () => {};
  /** Sends a command, and leaves any refusal to the caller. */
  readonly ask: (command: Request) => Promise<Answer>;
  view: View;
  info: RoomInfo;
  /** What the match on the table is played by. Once it is over, the host may set others in `info` for the next. */
  match: Pick<RoomInfo, 'game' | 'rules'>;
  prompt = $state.raw<Prompt | null>(null);
  /** When the running clock ends, by `performance.now()`. */
  deadline = $state<number | null>(null);
  /** When the last thing happened that the table may now be waiting after, by the same clock. */
  quietSince = $state(performance.now());
  #infoAt = $state(performance.now());
  #watchers: Watcher[] = [];
  #pending: { text: string; answer: Promise<Answer> } | null = null;

  constructor(id: string, me: PlayerId, first: Update & { room: RoomInfo }, ask: Room['ask']) {
    this.id = id;
    this.me = me;
    this.ask = ask;
    this.view = $state.raw(first.view);
    this.info = $state.raw(first.room);
    this.match = $state.raw(first.room);
    this.apply(first);
    this.chat.markRead();
  }

  get isHost(): boolean {
    return this.info.host === this.me;
  }

  get inMatch(): boolean {
    return this.view.phase !== 'lobby' && this.view.phase !== 'finished';
  }

  /** Whether the AI is playing my seat (托管). */
  get auto(): boolean {
    return this.view.seat !== null && this.info.seats[this.view.seat]?.auto === true;
  }

  get hostName(): string {
    return (
      [...this.info.seats, ...this.info.spectators].find((one) => one?.player === this.info.host)?.name ?? t.room.host
    );
  }

  /** The server names the AI in English, so its name is made here. */
  nameAt(seat: Seat): string {
    const [occupant, wind] = [this.info.seats[seat], seatName(seat)];
    return occupant?.kind === 'ai' ? t.room.aiName(wind) : (occupant?.name ?? wind);
  }

  /** The seats that the host may give away: free ones, the AI's, and those of absent players. */
  get givable(): Seat[] {
    return this.info.seats.flatMap((holder, seat) => (holder?.connected && holder.kind !== 'ai' ? [] : [seat]));
  }

  /** When others may let the AI cover an absent player, or null if there is nobody to cover. */
  coverAt({ connected, auto, cover_in_ms }: Occupant): number | null {
    return connected || auto || cover_in_ms === undefined ? null : this.#infoAt + cover_in_ms;
  }

  /** Sends a command, and tells the player if it is refused. Tapping again while it is on its way adds nothing. */
  async act(command: Request): Promise<Answer> {
    const text = JSON.stringify(command);
    if (this.#pending?.text === text && command.type !== 'chat') return this.#pending.answer;
    const pending = (this.#pending = { text, answer: this.ask(command) });
    const answer = await pending.answer;
    if (this.#pending === pending) this.#pending = null;
    if (answer.type === 'error' && answer.code !== 'closed') notice.show(explain(answer));
    return answer;
  }

  /** Passes on each later update's events, once its view is in place. Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    this.#watchers.push(watcher);
    return () => (this.#watchers = this.#watchers.filter((other) => other !== watcher));
  }

  apply({ view, room, prompt, clock_ms, events }: Update) {
    const sameResult = view.phase === 'finished' && this.view.phase === 'finished';
    this.view = view;
    this.prompt = prompt ?? null;
    this.deadline = clock_ms === undefined ? null : performance.now() + clock_ms;
    if (room) [this.info, this.#infoAt] = [room, performance.now()];
    if (!sameResult) this.match = this.info;
    for (const event of events) {
      if (event.type === 'chat') this.chat.add(event, event.seat === view.seat);
      else this.quietSince = performance.now();
      this.log.add(event);
    }
    for (const watcher of this.#watchers) watcher(events);
  }
}

export const seatName = (seat: Seat) => t.room.seats[seat] ?? String(seat + 1);
