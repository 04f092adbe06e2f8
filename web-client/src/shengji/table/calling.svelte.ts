import type { Call, Prompt } from '../../protocol';
import type { Room } from '../room/room.svelte';
import { callsOf, suggestedCalls } from '../rules/calls';

/** The calls that I am putting together as the banker. They start as the best suggestions. */
export class Calling {
  readonly #room: Room;
  #chosen = $state.raw<{ turn: number; calls: Call[] } | null>(null);

  constructor(room: Room) {
    this.#room = room;
  }

  get prompt(): Prompt | null {
    const { prompt, auto } = this.#room;
    return prompt?.ask === 'call' && !auto ? prompt : null;
  }

  get suggestions(): Call[] {
    return this.prompt ? suggestedCalls(this.prompt, this.#room.view, this.#room.match.rules) : [];
  }

  get calls(): Call[] {
    const { prompt } = this;
    if (!prompt) return [];
    return this.#chosen?.turn === prompt.turn ? this.#chosen.calls : this.suggestions.slice(0, prompt.default.length);
  }

  set(place: number, call: Call) {
    const { prompt, calls } = this;
    if (prompt) this.#chosen = { turn: prompt.turn, calls: calls.map((old, at) => (at === place ? call : old)) };
  }

  async hint() {
    const hint = await this.#room.hint();
    if (hint?.cards && this.prompt) this.#chosen = { turn: this.prompt.turn, calls: callsOf(hint.cards, hint.nth) };
  }

  async send() {
    const { prompt, calls } = this;
    const cards = calls.map(({ card }) => card);
    if (prompt) await this.#room.act({ type: 'call', cards, nth: calls.map(({ nth }) => nth), turn: prompt.turn });
  }
}
