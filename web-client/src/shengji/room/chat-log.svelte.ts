import { en } from '../../i18n/en';
import { t } from '../../i18n/language.svelte';
import type { PlayerId, RoomEvent } from '../../protocol';

const KEPT = 200;

type Said = Extract<RoomEvent, { type: 'chat' }>;
type ChatLine = Said & { number: number; at: number };

/** A quick phrase is in the reader's language, unless it is one from a newer server. */
export const wordsOf = ({ phrase, text }: Said): string => (phrase && t.room.phrases[phrase]) || text;

/** The server says in English that someone has deleted their data. */
export const shownName = (name: string) => (name === en.room.deletedPlayer ? t.room.deletedPlayer : name);

export class ChatLog {
  lines = $state.raw<ChatLine[]>([]);
  #count = $state(0);
  #read = $state(0);

  /** The number of my latest quick phrase. It shows beside my seat, and doesn't count as unread. */
  #own = $state(0);

  get unread(): number {
    return this.#count - Math.max(this.#read, this.#own);
  }

  /** The lines that haven't been seen in the chat itself. */
  get fresh(): ChatLine[] {
    return this.lines.filter(({ number }) => number > this.#read);
  }

  add(said: Said, mine: boolean) {
    const wasRead = this.unread === 0;
    this.lines = [...this.lines, { ...said, number: ++this.#count, at: performance.now() }].slice(-KEPT);
    if (mine && wasRead) this.#own = this.#count;
  }

  eraseNames(players: PlayerId[]) {
    const isTheirs = ({ player }: ChatLine) => player !== undefined && players.includes(player);
    this.lines = this.lines.map((line) => (isTheirs(line) ? { ...line, name: en.room.deletedPlayer } : line));
  }

  markRead() {
    this.#read = this.#count;
  }
}
