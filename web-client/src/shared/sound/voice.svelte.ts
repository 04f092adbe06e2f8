import { language } from '../../i18n/language.svelte';
import { Preference } from '../preferences.svelte';

/** Speaks in the player's language, with one of the browser's own voices. */
class Voice {
  readonly wanted = new Preference('speech');
  #voices = $state.raw<SpeechSynthesisVoice[]>([]);
  /** How many lines are being spoken, or waiting to be. */
  #queued = 0;

  constructor() {
    if (!('speechSynthesis' in window)) return;
    const list = () => (this.#voices = speechSynthesis.getVoices());
    speechSynthesis.onvoiceschanged = list;
    list();
    // iOS stays silent until something has been spoken in answer to a tap.
    addEventListener('touchend', () => this.say(' '), { once: true, capture: true });
  }

  /** The best voice for the language, if there is one: Mandarin before Cantonese, and one on the device before others. */
  get chosen(): SpeechSynthesisVoice | undefined {
    const pattern = language.code === 'zh' ? /^(zh|cmn)(?!.*(HK|yue))/i : /^en/i;
    const voices = this.#voices.filter(({ lang }) => pattern.test(lang));
    const local = voices.filter(({ localService }) => localService);
    return local.find((voice) => voice.default) ?? local[0] ?? voices[0];
  }

  /** Speech never falls behind the play: if a line is already waiting, this one replaces what came before. */
  say(text: string) {
    const voice = this.chosen;
    if (!voice || !this.wanted.on) return;
    if (this.#queued > 1) speechSynthesis.cancel();
    const line = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    this.#queued++;
    line.onend = line.onerror = () => this.#queued--;
    speechSynthesis.speak(line);
  }
}

export const voice = new Voice();
