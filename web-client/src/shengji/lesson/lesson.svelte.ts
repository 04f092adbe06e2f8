import type { GameEvent, Occupant, Prompt, Request, RoomInfo } from '../../protocol';
import type { Answer } from '../../shared/net/connection';
import { Room } from '../room/room.svelte';
import { after, viewOf } from '../rules/position';
import { GATHER_MS, HeldTrick } from '../table/held-trick.svelte';
import { correctionOf } from './correction';
import { LEARNER, RULES, SEATS, START, winnerOf } from './deal';
import { words } from './messages';
import { pauseAfter, STEPS, type Step } from './steps';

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
  take_backs: false,
  ai_level: 'easy',
  locked: false,
  listed: false,
};

/** Feeds the lesson's events to a `Room`, and answers its commands, as a server would. */
export class Lesson {
  readonly room: Room;
  readonly heldTrick = new HeldTrick();
  /** The index of the current step. */
  index = $state(0);
  /** Whether the step has been answered, and its events are being shown. */
  running = $state(false);
  #position = START;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const first = { seq: 0, events: [], view: viewOf(START, LEARNER), room: INFO };
    this.room = new Room('', String(LEARNER), first, async (command) => this.#answer(command));
  }

  /** There is none once the hand is over. */
  get step(): Step | undefined {
    return STEPS[this.index];
  }

  /** Plays out the current step, and opens the next. A step's last trick stays on the table for the next tip. */
  async proceed() {
    const { step } = this;
    if (!step || this.running) return;
    this.running = true;
    await this.#gather();
    for (const [index, event] of step.events.entries()) {
      this.#show(event);
      const next = step.events[index + 1];
      if (!next || next.type === 'trick_won') continue;
      await this.#pause(pauseAfter(event, step));
      await this.#gather();
    }
    this.index += 1;
    this.running = false;
    this.room.apply({ seq: 0, events: [], view: this.room.view, prompt: this.#prompt });
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** The options are marked incomplete, so the hand dims only illegal cards, and other choices reach `#answer`. */
  get #prompt(): Prompt | undefined {
    const task = this.step?.task;
    return task && { turn: this.index, ask: task.ask, options: [task.cards], complete: false, default: task.cards };
  }

  #answer(command: Request): Answer {
    const chosen = 'cards' in command ? [command.cards].flat() : [];
    const correction = this.step && correctionOf(this.step, chosen);
    if (correction) return { type: 'error', id: null, code: 'off_script', message: words().corrections[correction] };
    if (command.type === this.step?.task?.ask) void this.proceed();
    return { type: 'ack', id: null, seq: 0 };
  }

  #show(event: GameEvent) {
    this.#position = after(this.#position, event);
    const view = { ...viewOf(this.#position, LEARNER), winning: winnerOf(this.#position.trick) };
    this.room.apply({ seq: 0, events: [event], view });
    if (event.type === 'trick_won') this.heldTrick.trick = view.last_trick ?? null;
  }

  async #gather() {
    if (!this.heldTrick.trick) return;
    this.heldTrick.gathering = true;
    await this.#pause(GATHER_MS);
    this.heldTrick.clear();
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => (this.#timer = setTimeout(resolve, ms)));
  }
}
