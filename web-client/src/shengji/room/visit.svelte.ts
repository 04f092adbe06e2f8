import type { Refusal, Update } from '../../protocol';
import { api, hasCode, socketUrl } from '../../shared/net/api';
import { Connection } from '../../shared/net/connection';
import { guest } from '../../shared/net/guest.svelte';
import { version } from '../../shared/net/version.svelte';
import { roomPath } from '../../shared/routes';
import { forgetRoom, quickGame, recentRooms, rememberRoom } from './recent-rooms';
import { Room } from './room.svelte';

const RETRY_MS = 2000;

type Stage =
  { is: 'loading' | 'unknown' | 'naming' } | { is: 'inside'; room: Room } | { is: 'refused'; refusal: Refusal };

/** The way from a link to a seat: find the room, get a name, connect and sit down. */
export class Visit {
  stage = $state.raw<Stage>({ is: 'loading' });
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
    this.stage = { is: 'loading' };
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
        // Only a restored backup takes a room back, and then nothing that this page remembers holds.
        if (update.seq < seq) {
          connection.close();
          return this.enter();
        }
        seq = update.seq;
        if (room) return room.apply(update);
        if (!update.room) return;
        room = new Room(this.#id, me.id, { ...update, room: update.room }, (command) => connection.send(command));
        room.reintroduce = () => connection.renew();
        void this.#arrive(room);
      },
    });
    this.#connection = connection;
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
      if (restored) return this.#introduce();
    } catch (error) {
      if (hasCode(error, 'not_found')) return this.#end({ code: 'not_found', message: '' });
    }
    this.online = false;
    setTimeout(() => void this.#find(), RETRY_MS);
  }

  /** A made-up name will do against the AI, but friends should see a real one. */
  #introduce() {
    if (this.#left) return;
    this.online = true;
    history.replaceState(history.state, '', roomPath(this.#id));
    const expected = quickGame.get() === this.#id || recentRooms().includes(this.#id);
    if (guest.named || (guest.current && expected)) this.enter();
    else this.stage = { is: 'naming' };
  }

  /** Only a first visit takes a seat: someone who stood up stays standing after a reload. */
  async #arrive(room: Room) {
    const wantsSeat = !recentRooms().includes(room.id) && !room.inMatch && room.view.seat === null;
    if (wantsSeat && room.info.seats.includes(null)) await room.ask({ type: 'sit' });
    if (quickGame.get() === room.id) {
      if (room.view.phase === 'lobby') await room.act({ type: 'start' });
      quickGame.set(null);
    }
    if (this.#left || this.stage.is !== 'loading') return;
    rememberRoom(room.id);
    this.stage = { is: 'inside', room };
  }

  #end(refusal: Refusal) {
    this.online = true;
    forgetRoom(this.#id);
    if (refusal.code === 'bad_token') {
      guest.signOut();
      this.stage = { is: 'naming' };
    } else {
      // This finds out whether the guest has been deleted, which closes the socket in the same way.
      if (refusal.code === 'removed') guest.signed(api.recovery).catch(() => {});
      this.stage = refusal.code === 'not_found' ? { is: 'unknown' } : { is: 'refused', refusal };
    }
  }
}
