import type { Refusal, Update } from '../../protocol';
import { api, hasCode, socketUrl } from '../../shared/net/api';
import { Connection } from '../../shared/net/connection';
import { guest } from '../../shared/net/guest.svelte';
import { version } from '../../shared/net/version.svelte';
import { roomPath } from '../../shared/routes';
import { tryoutOrigin } from '../tryout/origin';
import { forgetRoom, quickGame, recentRooms, rememberRoom } from './recent-rooms';
import { Room } from './room.svelte';

const RETRY_MS = 2000;

type Status =
  { is: 'loading' | 'unknown' | 'naming' } | { is: 'inside'; room: Room } | { is: 'refused'; refusal: Refusal };

/** Takes a visitor from a link to a seat: it finds the room, gets a name, connects and sits down. */
export class Visit {
  status = $state.raw<Status>({ is: 'loading' });
  online = $state(true);
  #id: string;
  #connection: Connection | null = null;
  #left = false;

  constructor(typedId: string) {
    this.#id = typedId;
    void this.#find();
  }

  /** Connects as the current guest. */
  enter() {
    const me = guest.current;
    if (!me || this.#left) return;
    this.status = { is: 'loading' };
    let room: Room | null = null;
    let seq = 0;
    const connection = new Connection(() => new WebSocket(socketUrl(this.#id)), me.token, {
      online: (online) => {
        // An upgrade closes every socket.
        if (online && !this.online) void version.check();
        this.online = online;
      },
      ended: (refusal) => this.#end(refusal),
      update: (update: Update) => {
        // The seq goes down only when a backup is restored. The page's state is then wrong, so it starts again.
        if (update.seq < seq) {
          connection.close();
          return this.enter();
        }
        seq = update.seq;
        if (room) return room.apply(update);
        if (!update.room) return;
        room = new Room(this.#id, me.id, { ...update, room: update.room }, (command) => connection.send(command));
        room.reconnect = () => connection.renew();
        void this.#takeSeat(room);
      },
    });
    this.#connection = connection;
  }

  /** The page is out of sight. A daily deal waits only for a player who has no socket, and they have one chance to declare. */
  hide() {
    if (this.status.is !== 'inside') return;
    const { info, view } = this.status.room;
    if (info.duplicate?.kind === 'daily' && view.phase === 'dealing') this.#connection?.sleep();
  }

  wake() {
    this.#connection?.wake();
  }

  leave() {
    this.#left = true;
    this.#connection?.close();
  }

  async #find() {
    if (this.#left) return;
    try {
      const [link, restored] = await Promise.all([api.room(this.#id), guest.restore()]);
      this.#id = link.id;
      if (restored) return this.#identify();
    } catch (error) {
      if (hasCode(error, 'not_found')) return this.#end({ code: 'not_found', message: '' });
    }
    this.online = false;
    setTimeout(() => void this.#find(), RETRY_MS);
  }

  /** A default name is enough for a game against the AI. Before joining friends, the guest is asked for one. */
  #identify() {
    if (this.#left) return;
    this.online = true;
    history.replaceState(history.state, '', roomPath(this.#id));
    const expected = [quickGame.get(), tryoutOrigin.get()?.room, ...recentRooms()].includes(this.#id);
    if (guest.named || (guest.current && expected)) this.enter();
    else this.status = { is: 'naming' };
  }

  /** Only a first visit takes a seat: someone who stood up stays standing after a reload. */
  async #takeSeat(room: Room) {
    const wantsSeat = !recentRooms().includes(room.id) && !room.inMatch && room.view.seat === null;
    if (wantsSeat && room.info.seats.includes(null)) await room.ask({ type: 'sit' });
    if (quickGame.get() === room.id) {
      if (room.view.phase === 'lobby') await room.act({ type: 'start' });
      quickGame.set(null);
    }
    if (this.#left || this.status.is !== 'loading') return;
    // The home page leads back to the last room, and no tryout or daily deal may take the family's place there.
    if (!room.info.tryout && room.info.duplicate?.kind !== 'daily') rememberRoom(room.id);
    this.status = { is: 'inside', room };
  }

  #end(refusal: Refusal) {
    this.online = true;
    forgetRoom(this.#id);
    if (refusal.code === 'bad_token') {
      guest.signOut();
      this.status = { is: 'naming' };
    } else {
      // Deleting a guest also closes its sockets with `removed`. This request signs the guest out in that case.
      if (refusal.code === 'removed') guest.signed(api.recovery).catch(() => {});
      this.status = refusal.code === 'not_found' ? { is: 'unknown' } : { is: 'refused', refusal };
    }
  }
}
