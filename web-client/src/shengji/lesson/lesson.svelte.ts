import type { Answer } from '../../shared/net/connection';
import type { GameEvent, Occupant, Prompt, Request, RoomInfo } from '../../protocol';
import { Room } from '../room/room.svelte';
import { Lingering } from '../table/held-trick.svelte';
import { correctionOf } from './correction';
import { LEARNER, RULES, SEATS } from './deal';
import { words } from './messages';
import { after, START } from '../rules/position';
import { GATHER_MS, restAfter, STEPS, type Step } from './steps';

const SEATED: Occupant[] = SEATS.map((seat) => ({
  player: String(seat),
  kind: 'human',
  connected: true,
  auto: false,
  get name() {
    return words().seats[seat] ?? '';
  },
}));

const INFO: RoomInfo = {
  host: null,
  seats: SEATED,
  spectators: [],
  paused: false,
  on_hold: false,
  game: 'classic',
  rules: RULES,
  pace: 'normal',
  turn_seconds: 0,
  hints: false,
  ai_level: 'easy',
  locked: false,
};

/** Plays the script to a room, in the server's place. */
export class Lesson {
  readonly room: Room;
  readonly lingering = new Lingering();
  /** The place of the current step. */
  place = $state(0);
  /** Whether the step has been answered, and its events are going by. */
  running = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const first = { seq: 0, events: [], view: START, room: INFO };
    this.room = new Room('', String(LEARNER), first, async (command) => this.#answer(command));
  }

  /** There is none once the hand is over. */
  get step(): Step | undefined {
    return STEPS[this.place];
  }

  /** Plays out the current step, and opens the next. A trick that ends a step stays for the next tip to speak of. */
  async proceed() {
    const { step } = this;
    if (!step || this.running) return;
    this.running = true;
    await this.#gather();
    for (const [place, event] of step.events.entries()) {
      this.#show(event);
      const next = step.events[place + 1];
      if (!next || next.type === 'trick_won') continue;
      await this.#rest(restAfter(event, step));
      await this.#gather();
    }
    this.place += 1;
    this.running = false;
    this.room.apply({ seq: 0, events: [], view: this.room.view, prompt: this.#prompt });
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** Its options are only a sample, so the hand dims what the rules forbid, and any other choice is checked. */
  get #prompt(): Prompt | undefined {
    const task = this.step?.task;
    return task && { turn: this.place, ask: task.ask, options: [task.cards], complete: false, default: task.cards };
  }

  #answer(command: Request): Answer {
    const chosen = 'cards' in command ? [command.cards].flat() : [];
    const correction = this.step && correctionOf(this.step, chosen);
    if (correction) return { type: 'error', id: null, code: 'off_script', message: words().corrections[correction] };
    if (command.type === this.step?.task?.ask) void this.proceed();
    return { type: 'ack', id: null, seq: 0 };
  }

  #show(event: GameEvent) {
    const view = after(this.room.view, event);
    this.room.apply({ seq: 0, events: [event], view });
    if (event.type === 'trick_won') this.lingering.trick = view.last_trick ?? null;
  }

  async #gather() {
    if (!this.lingering.trick) return;
    this.lingering.gathering = true;
    await this.#rest(GATHER_MS);
    this.lingering.clear();
  }

  #rest(ms: number): Promise<void> {
    return new Promise((resolve) => (this.#timer = setTimeout(resolve, ms)));
  }
}
