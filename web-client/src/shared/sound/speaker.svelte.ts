import { Stored } from '../stored';
import { playSoundFile, loadSound } from './sound-files';
import { synthesise, type Tune } from './synth';

/** A tune, or the URL of a sound file. */
export type Sound = Tune | string;

const savedMute = new Stored('muted', (value): value is boolean => typeof value === 'boolean');

/** Plays every sound of the client, unless it is muted. */
class Speaker {
  muted = $state(savedMute.get() ?? false);
  #audio: AudioContext | undefined;

  constructor() {
    // Browsers allow sound only after a tap or key press, and iOS suspends it again in the background.
    for (const gesture of ['touchend', 'click', 'keydown']) addEventListener(gesture, () => this.#wake(), true);
  }

  toggle() {
    this.muted = !this.muted;
    savedMute.set(this.muted);
    this.#wake();
  }

  /** Fetches the sound files in advance, so that they play on time. */
  prepare(sounds: Sound[]) {
    const audio = this.#open();
    for (const sound of sounds) if (audio && typeof sound === 'string') void loadSound(audio, sound);
  }

  play(sound: Sound) {
    const audio = this.#open();
    // Sounds given to a suspended context would all play at once when it resumes.
    if (audio?.state !== 'running') return;
    if (typeof sound === 'string') void playSoundFile(audio, sound);
    else synthesise(audio, sound);
  }

  #open(): AudioContext | undefined {
    return this.muted || !('AudioContext' in window) ? undefined : (this.#audio ??= new AudioContext());
  }

  #wake() {
    const audio = this.#open();
    // This fails if there is no output device. The game then has no sound.
    if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
  }
}

export const speaker = new Speaker();
