/** A few notes, one after another. */
export interface Tune {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  /** In hertz. */
  notes: number[];
  /** The time from one note to the next. A note is still fading when the next begins. */
  seconds: number;
  /** What each note's pitch is multiplied by as it sounds. */
  bend?: number;
}

const VOLUME = 0.2;
const ATTACK_SECONDS = 0.005;

export function synthesise(audio: AudioContext, { wave, notes, seconds, bend = 1 }: Tune) {
  notes.forEach((pitch, place) => {
    const start = audio.currentTime + place * seconds;
    const end = start + seconds * 2.5;
    const voice = audio.createOscillator();
    const envelope = audio.createGain();
    voice.type = wave;
    voice.frequency.setValueAtTime(pitch, start);
    voice.frequency.exponentialRampToValueAtTime(pitch * bend, start + seconds);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    voice.connect(envelope).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  });
}
