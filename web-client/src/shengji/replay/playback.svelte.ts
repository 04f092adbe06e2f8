import { trickFrom, type Replay } from './frames';

const PLAY_MS = 800;
const PAUSE_MS = 1700;

/** Which step of a replay is on show, and whether it moves on by itself. */
export class Playback {
  readonly replay: Replay;
  readonly last: number;
  step = $state(0);
  playing = $state(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(replay: Replay, step: number) {
    this.replay = replay;
    this.last = replay.frames.length - 1;
    this.go(step);
  }

  get frame() {
    return this.replay.frames[this.step] ?? this.replay.frames[0];
  }

  go(step: number) {
    this.pause();
    this.step = Math.max(0, Math.min(step, this.last));
  }

  byPlay(direction: 1 | -1) {
    this.go(this.step + direction);
  }

  byTrick(direction: 1 | -1) {
    this.go(trickFrom(this.replay, this.step, direction));
  }

  toggle() {
    if (this.playing) this.pause();
    else this.#show(this.step === this.last ? 0 : this.step + 1);
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
  }

  #show(step: number) {
    this.step = step;
    this.playing = step < this.last;
    const { kind, won, plays } = this.frame;
    const brief = kind === 'played' && !won && !plays[plays.length - 1]?.attempted;
    if (this.playing) this.#timer = setTimeout(() => this.#show(step + 1), brief ? PLAY_MS : PAUSE_MS);
  }
}
