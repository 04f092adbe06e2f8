const SHOWN_MS = 3500;
const FURTHER_LINE_MS = 2000;

/** The text of the toast. A new message replaces the last. */
class Notice {
  text = $state('');
  /** The height in pixels of a banner that the message must go under. */
  below = $state(0);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(text: string) {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.text = ''), SHOWN_MS + FURTHER_LINE_MS * (text.split('\n').length - 1));
  }
}

export const notice = new Notice();
