import type { RoomEvent } from '../protocol';

const KEPT = 200;

type Said = Extract<RoomEvent, { type: 'chat' }>;
export type ChatLine = Said & { number: number; at: number };

export class ChatLog {
  lines = $state.raw<ChatLine[]>([]);
  #count = $state(0);
  #read = $state(0);

  get unread(): number {
    return this.#count - this.#read;
  }

  /** The lines that haven't been seen in the chat itself. */
  get fresh(): ChatLine[] {
    return this.lines.filter(({ number }) => number > this.#read);
  }

  add(said: Said) {
    this.lines = [...this.lines, { ...said, number: ++this.#count, at: performance.now() }].slice(-KEPT);
  }

  markRead() {
    this.#read = this.#count;
  }
}
