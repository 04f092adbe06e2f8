import { Stored } from '../stored';
import { playRecording, recording } from './sound-files';
import { synthesise, type Tune } from './synth';

/** A tune, or the URL of a sound file. */
export type Sound = Tune | string;

const savedMute = new Stored('muted', (value): value is boolean => typeof value === 'boolean');

/** The client's one way to make a sound, and its mute. */
class Speaker {
  muted = $state(savedMute.get() ?? false);
  #audio: AudioContext | undefined;

  constructor() {
    // Browsers allow sound only from a finished gesture, and iOS takes it away again in the background.
    for (const gesture of ['touchend', 'click', 'keydown']) addEventListener(gesture, () => this.#wake(), true);
  }

  toggle() {
    this.muted = !this.muted;
    savedMute.set(this.muted);
    this.#wake();
  }

  /** Fetches the files among these, so that they play on time. */
  prepare(sounds: Sound[]) {
    const audio = this.#open();
    for (const sound of sounds) if (audio && typeof sound === 'string') void recording(audio, sound);
  }

  play(sound: Sound) {
    const audio = this.#open();
    // Sounds given to a suspended context would all play at once when it resumes.
    if (audio?.state !== 'running') return;
    if (typeof sound === 'string') void playRecording(audio, sound);
    else synthesise(audio, sound);
  }

  #open(): AudioContext | undefined {
    return this.muted || !('AudioContext' in window) ? undefined : (this.#audio ??= new AudioContext());
  }

  #wake() {
    const audio = this.#open();
    // With no output device it refuses, and the game goes on in silence.
    if (audio && audio.state !== 'running') audio.resume().catch(() => undefined);
  }
}

export const speaker = new Speaker();
